/* scoll `lazy`, whose broadcast returns at once. A task passes the data round a ring, and then writes
 * `dest`. A real component may not return so early; this one shows that tasks need no caller. */
#include <oshmem/component.h>
#include <stdlib.h>
#include <string.h>

static oshmem_host_t host;

struct relay {
    oshmem_group_t group;
    oshmem_dest_t dest;
    oshmem_source_t data;
    uint32_t root;
    oshmem_message_t message;
    oshmem_request_t request;
};

static oshmem_advance_t advance(void *self) {
    struct relay *relay = self;
    oshmem_group_t group = relay->group;
    oshmem_shape_t shape = group.ops->shape(group.self);
    uint32_t previous = (shape.rank + shape.size - 1) % shape.size, next = (shape.rank + 1) % shape.size;
    if (!relay->data.len) {
        if (!group.ops->try_take(group.self, previous, 7, &relay->message)) return OSHMEM_ADVANCE_STALLED;
        relay->data = relay->message.bytes;
    }
    if (next != relay->root && !group.ops->try_send(group.self, &relay->request, next, 7, relay->data))
        return OSHMEM_ADVANCE_STALLED;
    if (shape.rank != relay->root) {
        memcpy(relay->dest.address, relay->data.address, relay->data.len);
        relay->message.buffer.ops->release(relay->message.buffer.self);
    }
    return OSHMEM_ADVANCE_DONE;
}

static bool broadcast(void *self, oshmem_dest_t dest, oshmem_source_t source, uint32_t root) {
    static const oshmem_task_ops_t ops = {.size = sizeof ops, .release = free, .advance = advance};
    struct relay *relay = malloc(sizeof *relay);
    *relay = (struct relay){.group = *(oshmem_group_t *)self, .dest = dest, .data = source, .root = root};
    host.ops->defer(host.self, (oshmem_task_t){relay, &ops});
    return true;
}

static oshmem_collectives_t bind(void *self, oshmem_group_t group) {
    static const oshmem_collectives_ops_t ops = {.size = sizeof ops, .release = free, .broadcast = broadcast};
    oshmem_group_t *kept = malloc(sizeof group);
    (void)self;
    *kept = group;
    return (oshmem_collectives_t){kept, &ops};
}

static oshmem_answer_t open_lazy(oshmem_host_t given, bool is_named) {
    static const oshmem_scoll_ops_t ops = {.size = sizeof ops, .bind = bind};
    (void)is_named;
    host = given;
    return (oshmem_answer_t){.verdict = OSHMEM_VERDICT_READY, .ops = &ops};
}

const oshmem_descriptor_t *oshmem_mca_scoll_lazy(void) {
    static const oshmem_descriptor_t descriptor = {
        .abi_version = OSHMEM_ABI_VERSION, .size = sizeof descriptor,
        .framework = OSHMEM_TEXT("scoll"), .name = OSHMEM_TEXT("lazy"), .priority = 1000, .open = open_lazy,
    };
    return &descriptor;
}
