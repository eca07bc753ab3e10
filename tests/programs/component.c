/* A component in C: scoll `chatty`, which has only a barrier, and a parameter. */
#include <oshmem/component.h>
#include <stdlib.h>

#ifndef VERSION
#define VERSION OSHMEM_ABI_VERSION
#endif

#ifndef ALWAYS_LOADED
OSHMEM_ON_DEMAND(scoll, chatty);
#endif

static oshmem_host_t host;

static bool barrier(void *self) {
    oshmem_group_t *group = self;
    oshmem_shape_t shape = group->ops->shape(group->self);
    for (uint32_t distance = 1; distance < shape.size; distance *= 2) {
        group->ops->send(group->self, (shape.rank + distance) % shape.size, (oshmem_source_t){NULL, 0});
        group->ops->receive(group->self, (shape.rank + shape.size - distance) % shape.size);
    }
    group->ops->report(group->self, host.ops->parameter(host.self, (oshmem_text_t)OSHMEM_TEXT("scoll_chatty_word")).text);
    return true;
}

static oshmem_collectives_t bind(void *self, oshmem_group_t group) {
    static const oshmem_collectives_ops_t ops = {.size = sizeof ops, .release = free, .barrier = barrier};
    oshmem_group_t *kept = malloc(sizeof group);
    (void)self;
    *kept = group;
    return (oshmem_collectives_t){kept, &ops};
}

static oshmem_answer_t open_chatty(oshmem_host_t given, bool is_named) {
    static const oshmem_scoll_ops_t ops = {.size = sizeof ops, .bind = bind};
    host = given;
    if (!is_named) return (oshmem_answer_t){.verdict = OSHMEM_VERDICT_DECLINED, .reason = OSHMEM_TEXT("nobody asked")};
    return (oshmem_answer_t){.verdict = OSHMEM_VERDICT_READY, .ops = &ops};
}

static oshmem_parameter_t parameter(uint32_t index) {
    (void)index;
    return (oshmem_parameter_t){
        .name = OSHMEM_TEXT("scoll_chatty_word"), .default_value = OSHMEM_TEXT("hello"), .help = OSHMEM_TEXT("What to report.")};
}

const oshmem_descriptor_t *oshmem_mca_scoll_chatty(void) {
    static const oshmem_descriptor_t descriptor = {
        .abi_version = VERSION, .size = sizeof descriptor,
        .framework = OSHMEM_TEXT("scoll"), .name = OSHMEM_TEXT("chatty"), .version = OSHMEM_TEXT("1.0"),
        .summary = OSHMEM_TEXT("an example in C"), .priority = 100,
        .parameter_count = 1, .parameter = parameter, .open = open_chatty,
    };
    return &descriptor;
}
