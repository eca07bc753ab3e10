/* A libfabric.so.1 that stands in front of the real one, and makes its provider as demanding as a
 * network card's. DEMANDS names the ways. A broken rule ends the process.
 *
 *   local      every local buffer needs the descriptor of a region that holds it
 *   virtual    remote memory is named by address
 *   keys       the provider chooses keys; without this, they are one byte long
 *   endpoint   a region is of no use until it is bound to the endpoint and enabled
 *   busy       every other operation is refused until the queue has been read
 *   short      no message is longer than 4000 bytes
 *   no-xor32   one atomic is missing
 *   no-atomics, no-rma
 *   failing    a read completes with an error; with `severed`, that of a connection that has gone
 *
 * There is always one transmit context, and no two threads may be in the provider at once. */
#include <dlfcn.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RULE(condition) ((condition) ? (void)0 : (fprintf(stderr, "broken rule: %s\n", #condition), abort()))
#define REAL(name) ((__typeof__(name) *)dlsym(dlopen("libfabric.so", RTLD_NOW), #name))
/* Keeps an object's table of operations in `real`, and gives it a copy with some of them changed. */
#define OVERRIDE(table, real, ...) \
    do { static __typeof__(*(table)) ours; real = table, ours = *real, __VA_ARGS__, table = &ours; } while (0)
/* The body of a call that posts an operation. */
#define POST(call) \
    enter(); \
    ssize_t status = is_busy ? -FI_EAGAIN : call; \
    is_busy = demands("busy"); \
    return leave(status)

enum { SHORT_MESSAGE = 4000, BASIC_KEYS = 1 };

struct region {
    struct fid_mr outer, *inner;
    const char *start, *end;
    uint64_t access;
    bool is_bound, is_enabled;
};

static struct fi_ops_fabric *fabric_ops;
static struct fi_ops_domain *domain_ops;
static struct fi_ops_mr *mr_ops;
static struct fi_ops_cq *cq_ops;
static struct fi_ops_msg *msg_ops;
static struct fi_ops_rma *rma_ops;
static struct fi_ops_atomic *atomic_ops;
static atomic_flag is_entered = ATOMIC_FLAG_INIT;
static bool is_busy;
static void *failed_read;

static bool demands(const char *way) { return strstr(getenv("DEMANDS"), way); }
static void enter(void) { RULE(!atomic_flag_test_and_set(&is_entered)); }
static ssize_t leave(ssize_t status) { return atomic_flag_clear(&is_entered), status; }

static int mr_mode(void) {
    return (demands("local") ? FI_MR_LOCAL : 0) | (demands("virtual") ? FI_MR_VIRT_ADDR : 0) |
           (demands("keys") ? FI_MR_PROV_KEY : 0) | (demands("endpoint") ? FI_MR_ENDPOINT : 0);
}

/* Checks a local buffer, and returns the real provider's descriptor. */
static void *checked(const void *buffer, size_t len, void *descriptor, uint64_t access) {
    struct region *region = descriptor;
    RULE(len <= SHORT_MESSAGE || !demands("short"));
    RULE(region || !demands("local"));
    if (!region) return NULL;
    RULE(region->is_enabled && (region->access & access));
    RULE(region->start <= (const char *)buffer && (const char *)buffer + len <= region->end);
    return fi_mr_desc(region->inner);
}

static int close_region(struct fid *fid) {
    enter();
    int status = fi_close(&((struct region *)fid)->inner->fid);
    free(fid);
    return leave(status);
}

static int bind_region(struct fid *fid, struct fid *endpoint, uint64_t flags) {
    RULE(demands("endpoint") && endpoint->fclass == FI_CLASS_EP && flags == 0);
    ((struct region *)fid)->is_bound = true;
    return 0;
}

static int enable_region(struct fid *fid, int command, void *argument) {
    struct region *region = (struct region *)fid;
    RULE(command == FI_ENABLE && !argument && (region->is_bound || !demands("endpoint")));
    region->is_enabled = true, region->outer.key = fi_mr_key(region->inner);
    return 0;
}

static int open_region(struct fid *domain, const void *start, size_t len, uint64_t access, uint64_t offset,
                       uint64_t key, uint64_t flags, struct fid_mr **mr, void *context) {
    static struct fi_ops ops = {.size = sizeof ops, .close = close_region, .bind = bind_region, .control = enable_region};
    static uint64_t next_key = 0xfeedull << 48;
    enter();
    RULE(key <= UINT8_MAX || demands("keys"));
    struct region *region = malloc(sizeof *region);
    *region = (struct region){.start = start, .end = (const char *)start + len, .access = access};
    region->outer = (struct fid_mr){{FI_CLASS_MR, context, &ops}, region, FI_KEY_NOTAVAIL};
    if (demands("keys")) key = next_key++;
    RULE(mr_ops->reg(domain, start, len, access, offset, key, flags, &region->inner, context) == 0);
    *mr = &region->outer;
    return leave(demands("endpoint") ? 0 : enable_region(&region->outer.fid, FI_ENABLE, NULL));
}

static ssize_t receive(struct fid_ep *ep, void *buffer, size_t len, void *desc, fi_addr_t from, void *context) {
    enter();
    return leave(msg_ops->recv(ep, buffer, len, checked(buffer, len, desc, FI_RECV), from, context));
}

static ssize_t send_long(struct fid_ep *ep, const void *buffer, size_t len, void *desc, fi_addr_t to, void *context) {
    POST(msg_ops->send(ep, buffer, len, checked(buffer, len, desc, FI_SEND), to, context));
}

static ssize_t inject(struct fid_ep *ep, const void *buffer, size_t len, fi_addr_t to) {
    POST(msg_ops->inject(ep, buffer, len, to));
}

static ssize_t write_remote(struct fid_ep *ep, const struct fi_msg_rma *message, uint64_t flags) {
    RULE(message->iov_count == 1);
    struct fi_msg_rma inner = *message;
    void *desc = checked(inner.msg_iov->iov_base, inner.msg_iov->iov_len, *inner.desc, FI_WRITE);
    inner.desc = &desc;
    POST(rma_ops->writemsg(ep, &inner, flags));
}

static ssize_t read_remote(struct fid_ep *ep, void *buffer, size_t len, void *desc, fi_addr_t from, uint64_t address,
                           uint64_t key, void *context) {
    if (demands("failing")) return failed_read = context, 0;
    POST(rma_ops->read(ep, buffer, len, checked(buffer, len, desc, FI_READ), from, address, key, context));
}

static size_t width(enum fi_datatype type) {
    RULE(type == FI_UINT64 || !demands("no-xor32"));
    return type == FI_UINT64 ? 8 : 4;
}

static ssize_t fetch(struct fid_ep *ep, const void *operand, size_t count, void *desc, void *result, void *result_desc,
                     fi_addr_t peer, uint64_t address, uint64_t key, enum fi_datatype type, enum fi_op op,
                     void *context) {
    POST(atomic_ops->readwrite(ep, operand, count, checked(operand, width(type), desc, FI_WRITE), result,
                               checked(result, width(type), result_desc, FI_READ), peer, address, key, type, op,
                               context));
}

static ssize_t compare(struct fid_ep *ep, const void *operand, size_t count, void *desc, const void *expected,
                       void *expected_desc, void *result, void *result_desc, fi_addr_t peer, uint64_t address,
                       uint64_t key, enum fi_datatype type, enum fi_op op, void *context) {
    POST(atomic_ops->compwrite(ep, operand, count, checked(operand, width(type), desc, FI_WRITE), expected,
                               checked(expected, width(type), expected_desc, FI_WRITE), result,
                               checked(result, width(type), result_desc, FI_READ), peer, address, key, type, op,
                               context));
}

static int can_fetch(struct fid_ep *ep, enum fi_datatype type, enum fi_op op, size_t *count) {
    if (demands("no-xor32") && type == FI_UINT32 && op == FI_BXOR) return -FI_EOPNOTSUPP;
    return atomic_ops->readwritevalid(ep, type, op, count);
}

static int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep, void *context) {
    if (msg_ops) return -FI_ENOSPC;
    RULE(domain_ops->endpoint(domain, info, ep, context) == 0);
    OVERRIDE((*ep)->msg, msg_ops, ours.recv = receive, ours.send = send_long, ours.inject = inject);
    if (info->caps & FI_RMA) OVERRIDE((*ep)->rma, rma_ops, ours.writemsg = write_remote, ours.read = read_remote);
    if (info->caps & FI_ATOMIC)
        OVERRIDE((*ep)->atomic, atomic_ops, ours.readwrite = fetch, ours.compwrite = compare,
                 ours.readwritevalid = can_fetch);
    return 0;
}

static ssize_t read_queue(struct fid_cq *cq, void *entries, size_t count) {
    enter();
    is_busy = false;
    return leave(failed_read ? -FI_EAVAIL : cq_ops->read(cq, entries, count));
}

static ssize_t read_error(struct fid_cq *cq, struct fi_cq_err_entry *entry, uint64_t flags) {
    if (!failed_read) return cq_ops->readerr(cq, entry, flags);
    int error = demands("severed") ? FI_ENOTCONN : FI_EACCES;
    *entry = (struct fi_cq_err_entry){.op_context = failed_read, .err = error, .prov_errno = 4711};
    return 1;
}

static const char *explain(struct fid_cq *cq, int number, const void *data, char *room, size_t len) {
    return number == 4711 ? "the card is on strike" : cq_ops->strerror(cq, number, data, room, len);
}

static int open_queue(struct fid_domain *domain, struct fi_cq_attr *attr, struct fid_cq **cq, void *context) {
    RULE(domain_ops->cq_open(domain, attr, cq, context) == 0);
    OVERRIDE((*cq)->ops, cq_ops, ours.read = read_queue, ours.readerr = read_error, ours.strerror = explain);
    return 0;
}

static int open_domain(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **domain, void *context) {
    struct fi_info *inner = REAL(fi_dupinfo)(info);
    inner->domain_attr->mr_mode = demands("virtual") ? BASIC_KEYS : 0;
    RULE(fabric_ops->domain(fabric, inner, domain, context) == 0);
    OVERRIDE((*domain)->ops, domain_ops, ours.endpoint = open_endpoint, ours.cq_open = open_queue);
    OVERRIDE((*domain)->mr, mr_ops, ours.reg = open_region);
    return 0;
}

int fi_fabric(struct fi_fabric_attr *attr, struct fid_fabric **fabric, void *context) {
    RULE(REAL(fi_fabric)(attr, fabric, context) == 0);
    OVERRIDE((*fabric)->ops, fabric_ops, ours.domain = open_domain);
    return 0;
}

int fi_getinfo(uint32_t version, const char *node, const char *service, uint64_t flags, const struct fi_info *hints,
               struct fi_info **offers) {
    uint64_t lacking = demands("no-rma") ? FI_RMA | FI_ATOMIC : demands("no-atomics") ? FI_ATOMIC : 0;
    if (hints && (hints->caps & lacking || mr_mode() & ~hints->domain_attr->mr_mode)) return -FI_ENODATA;
    int status = REAL(fi_getinfo)(version, node, service, flags, hints, offers);
    for (struct fi_info *info = status ? NULL : *offers; info; info = info->next) {
        info->domain_attr->mr_mode = mr_mode();
        info->domain_attr->tx_ctx_cnt = info->domain_attr->max_ep_tx_ctx = 1;
        if (!demands("keys")) info->domain_attr->mr_key_size = 1;
        if (demands("short")) info->ep_attr->max_msg_size = SHORT_MESSAGE;
    }
    return status;
}

uint32_t fi_version(void) { return REAL(fi_version)(); }
struct fi_info *fi_dupinfo(const struct fi_info *info) { return REAL(fi_dupinfo)(info); }
void fi_freeinfo(struct fi_info *info) { REAL(fi_freeinfo)(info); }
const char *fi_strerror(int number) { return REAL(fi_strerror)(number); }
