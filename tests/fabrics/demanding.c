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
 *   pinned     no region is longer than `ulimit -l`
 *   verbs      it is named verbs;ofi_rxm, and is like it on Soft-RoCE: its cache registers all memory as
 *              writable and shares keys, its completion queue is short, and a write completes before it lands
 *   ordered    with `verbs`, it reports its order, and a send lands the writes before it
 *   lanes      there is room for three endpoints, and not just one
 *   cards      there are four: card0 is down, and card2 is on another fabric
 *
 * No two threads may be in a domain at once, a region serves only its own domain, and no more endpoints may be
 * asked for than SHMEM_OFI_STX_MAX. Memory that is not writable cannot be registered for writing. An atomic that
 * changes its target must ask for delivery. */
#include <dlfcn.h>
#include <pthread.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define RULE(condition) ((condition) ? (void)0 : (fprintf(stderr, "broken rule: %s\n", #condition), abort()))
#define REAL(name) ((__typeof__(name) *)dlsym(dlopen("libfabric.so", RTLD_NOW), #name))
/* Keeps an object's table of operations in `real`, and gives it a copy with some of them changed. */
#define OVERRIDE(table, real, ...) \
    do { \
        static __typeof__(*(table)) ours; \
        pthread_mutex_lock(&overriding); \
        if (!real) real = table, ours = *real, __VA_ARGS__; \
        table = &ours; \
        pthread_mutex_unlock(&overriding); \
    } while (0)
/* The body of a call that posts an operation on `ep`. */
#define POST(call) \
    struct domain *in = enter(&ep->fid); \
    ssize_t status = in->is_busy ? -FI_EAGAIN : (call); \
    in->is_busy = demands("busy"); \
    return leave(in, status)

enum { SHORT_MESSAGE = 4000, BASIC_KEYS = 1, LONGEST_QUEUE = 32767, QUEUE_FOR_PEER = 256, HELD_WRITES = 4096 };

struct region {
    struct fid_mr outer, *inner;
    const char *start, *end;
    uint64_t access;
    bool is_bound, is_enabled;
};

/* A write that has been reported as complete, but lands only when a read follows it to that peer. */
struct held_write {
    struct iovec from;
    struct fi_rma_iov to;
    fi_addr_t peer;
    enum { FREE, HELD, LANDING } state;
    void *unreported;
};

/* The context of a domain's fid, and of each object's in it. */
struct domain {
    atomic_flag is_entered;
    bool is_busy;
    void *failed_read;
    struct held_write held[HELD_WRITES];
    size_t writes_held;
    /* The cache's one entry, and whether rxm's table has its key. */
    struct { const char *start, *end; bool is_key_taken; } cached;
};

static pthread_mutex_t overriding = PTHREAD_MUTEX_INITIALIZER;
static struct fi_ops *endpoint_ops;
static struct fi_ops_fabric *fabric_ops;
static struct fi_ops_domain *domain_ops;
static struct fi_ops_mr *mr_ops;
static struct fi_ops_cq *cq_ops;
static struct fi_ops_msg *msg_ops;
static struct fi_ops_rma *rma_ops;
static struct fi_ops_atomic *atomic_ops;
static char *real_fabric, *real_domain;

static bool demands(const char *way) { return strstr(getenv("DEMANDS"), way); }
static ssize_t leave(struct domain *in, ssize_t status) { return atomic_flag_clear(&in->is_entered), status; }

static struct domain *enter(struct fid *object) {
    struct domain *in = object->context;
    RULE(!atomic_flag_test_and_set(&in->is_entered));
    return in;
}

static int mr_mode(void) {
    return (demands("local") ? FI_MR_LOCAL : 0) | (demands("virtual") ? FI_MR_VIRT_ADDR : 0) |
           (demands("keys") ? FI_MR_PROV_KEY : 0) | (demands("endpoint") ? FI_MR_ENDPOINT : 0);
}

/* Checks a local buffer, and returns the real provider's descriptor. */
static void *checked(struct fid_ep *ep, const void *buffer, size_t len, void *descriptor, uint64_t access) {
    struct region *region = descriptor;
    RULE(len <= SHORT_MESSAGE || !demands("short"));
    RULE(region || !demands("local"));
    if (!region) return NULL;
    RULE(region->outer.fid.context == ep->fid.context);
    RULE(region->is_enabled && (region->access & access));
    RULE(region->start <= (const char *)buffer && (const char *)buffer + len <= region->end);
    return fi_mr_desc(region->inner);
}

static bool is_writable(const char *start, const char *end) {
    FILE *maps = fopen("/proc/self/maps", "r");
    uintptr_t from, to, reached = (uintptr_t)start;
    char rights[5];
    RULE(maps);
    while (fscanf(maps, "%lx-%lx %4s%*[^\n]", &from, &to, rights) == 3)
        if (from <= reached && reached < to && rights[1] == 'w') reached = to;
    fclose(maps);
    return reached >= (uintptr_t)end;
}

static bool is_cached(struct domain *in, const char *start, const char *end) {
    return in->cached.start <= start && end <= in->cached.end;
}

/* Why a card would not register this memory, or 0. */
static int refusal(struct domain *in, const char *start, const char *end, uint64_t access) {
    struct rlimit limit;
    RULE(getrlimit(RLIMIT_MEMLOCK, &limit) == 0);
    if (demands("pinned") && (rlim_t)(end - start) > limit.rlim_cur) return -FI_ENOMEM;
    if ((demands("verbs") || access & (FI_RECV | FI_READ | FI_REMOTE_WRITE)) && !is_writable(start, end)) return -FI_EFAULT;
    if (!demands("verbs")) return 0;
    if (!is_cached(in, start, end)) in->cached.start = start, in->cached.end = end, in->cached.is_key_taken = false;
    /* rxm closes the region that it refuses, and that takes the key out of its table. */
    in->cached.is_key_taken = !in->cached.is_key_taken;
    return in->cached.is_key_taken ? 0 : -FI_ENOKEY;
}

static int close_region(struct fid *fid) {
    struct domain *in = enter(fid);
    if (is_cached(in, ((struct region *)fid)->start, ((struct region *)fid)->end)) in->cached.is_key_taken = false;
    int status = fi_close(&((struct region *)fid)->inner->fid);
    free(fid);
    return leave(in, status);
}

static int bind_region(struct fid *fid, struct fid *endpoint, uint64_t flags) {
    RULE(demands("endpoint") && endpoint->fclass == FI_CLASS_EP && endpoint->context == fid->context && flags == 0);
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
    static _Atomic uint64_t next_key = 0xfeedull << 48;
    struct domain *in = enter(domain);
    RULE(key <= UINT8_MAX || demands("keys"));
    int status = refusal(in, start, (const char *)start + len, access);
    if (status) return leave(in, status);
    struct region *region = malloc(sizeof *region);
    *region = (struct region){.start = start, .end = (const char *)start + len, .access = access};
    region->outer = (struct fid_mr){{FI_CLASS_MR, in, &ops}, region, FI_KEY_NOTAVAIL};
    if (demands("keys")) key = next_key++;
    RULE(mr_ops->reg(domain, start, len, access, offset, key, flags, &region->inner, context) == 0);
    *mr = &region->outer;
    return leave(in, demands("endpoint") ? 0 : enable_region(&region->outer.fid, FI_ENABLE, NULL));
}

static ssize_t receive(struct fid_ep *ep, void *buffer, size_t len, void *desc, fi_addr_t from, void *context) {
    struct domain *in = enter(&ep->fid);
    return leave(in, msg_ops->recv(ep, buffer, len, checked(ep, buffer, len, desc, FI_RECV), from, context));
}

static ssize_t hold(struct domain *in, const struct fi_msg_rma *message) {
    size_t at = 0, len = message->msg_iov->iov_len;
    while (at < HELD_WRITES && (in->held[at].state != FREE || in->held[at].unreported)) at++;
    RULE(at < HELD_WRITES);
    if (at == in->writes_held) in->writes_held++;
    void *copy = memcpy(malloc(len), message->msg_iov->iov_base, len);
    in->held[at] = (struct held_write){{copy, len}, *message->rma_iov, message->addr, HELD, message->context};
    return 0;
}

static ssize_t land_writes(struct fid_ep *ep, fi_addr_t peer) {
    struct domain *in = ep->fid.context;
    for (struct held_write *write = in->held; write < in->held + in->writes_held; write++) {
        if (write->state != HELD || write->peer != peer) continue;
        void *desc = NULL;
        struct fi_msg_rma message = {&write->from, &desc, 1, peer, &write->to, 1, write, 0};
        ssize_t status = rma_ops->writemsg(ep, &message, FI_COMPLETION);
        if (status) return status;
        write->state = LANDING;
    }
    return 0;
}

static ssize_t keep_order(struct fid_ep *ep, fi_addr_t peer) { return demands("ordered") ? land_writes(ep, peer) : 0; }

static ssize_t send_long(struct fid_ep *ep, const void *buffer, size_t len, void *desc, fi_addr_t to, void *context) {
    POST(keep_order(ep, to) ?: msg_ops->send(ep, buffer, len, checked(ep, buffer, len, desc, FI_SEND), to, context));
}

static ssize_t inject(struct fid_ep *ep, const void *buffer, size_t len, fi_addr_t to) {
    POST(keep_order(ep, to) ?: msg_ops->inject(ep, buffer, len, to));
}

static ssize_t write_remote(struct fid_ep *ep, const struct fi_msg_rma *message, uint64_t flags) {
    RULE(message->iov_count == 1);
    struct fi_msg_rma inner = *message;
    void *desc = checked(ep, inner.msg_iov->iov_base, inner.msg_iov->iov_len, *inner.desc, FI_WRITE);
    inner.desc = &desc;
    POST(demands("verbs") ? hold(in, message) : rma_ops->writemsg(ep, &inner, flags));
}

static ssize_t read_remote(struct fid_ep *ep, void *buffer, size_t len, void *desc, fi_addr_t from, uint64_t address,
                           uint64_t key, void *context) {
    if (demands("failing")) return ((struct domain *)ep->fid.context)->failed_read = context, 0;
    desc = checked(ep, buffer, len, desc, FI_READ);
    POST(land_writes(ep, from) ?: rma_ops->read(ep, buffer, len, desc, from, address, key, context));
}

static void *checked_word(struct fid_ep *ep, const struct fi_msg_atomic *message, const struct fi_ioc *word, void **desc, uint64_t access) {
    RULE(word->count == 1 && (message->datatype == FI_UINT64 || !demands("no-xor32")));
    return checked(ep, word->addr, message->datatype == FI_UINT64 ? 8 : 4, *desc, access);
}

static ssize_t fetch(struct fid_ep *ep, const struct fi_msg_atomic *message, struct fi_ioc *result, void **result_desc,
                     size_t count, uint64_t flags) {
    RULE(message->op == FI_ATOMIC_READ || flags & FI_DELIVERY_COMPLETE);
    void *descs[] = {checked_word(ep, message, message->msg_iov, message->desc, FI_WRITE),
                     checked_word(ep, message, result, result_desc, FI_READ)};
    struct fi_msg_atomic inner = *message;
    inner.desc = descs;
    POST(atomic_ops->readwritemsg(ep, &inner, result, descs + 1, count, flags));
}

static ssize_t compare(struct fid_ep *ep, const struct fi_msg_atomic *message, const struct fi_ioc *expected,
                       void **expected_desc, size_t expected_count, struct fi_ioc *result, void **result_desc,
                       size_t count, uint64_t flags) {
    RULE(flags & FI_DELIVERY_COMPLETE);
    void *descs[] = {checked_word(ep, message, message->msg_iov, message->desc, FI_WRITE),
                     checked_word(ep, message, expected, expected_desc, FI_WRITE),
                     checked_word(ep, message, result, result_desc, FI_READ)};
    struct fi_msg_atomic inner = *message;
    inner.desc = descs;
    POST(atomic_ops->compwritemsg(ep, &inner, expected, descs + 1, expected_count, result, descs + 2, count, flags));
}

static int can_fetch(struct fid_ep *ep, enum fi_datatype type, enum fi_op op, size_t *count) {
    if (demands("no-xor32") && type == FI_UINT32 && op == FI_BXOR) return -FI_EOPNOTSUPP;
    return atomic_ops->readwritevalid(ep, type, op, count);
}

static int enable_endpoint(struct fid *ep, int command, void *argument) {
    int peers = atoi(getenv("FI_UNIVERSE_SIZE") ?: "1024");
    if (command == FI_ENABLE && demands("verbs") && peers * QUEUE_FOR_PEER > LONGEST_QUEUE) return -FI_EINVAL;
    return endpoint_ops->control(ep, command, argument);
}

/* A copy that has the real provider's names again. */
static struct fi_info *undisguised(const struct fi_info *info) {
    struct fi_info *inner = REAL(fi_dupinfo)(info);
    if (demands("verbs")) inner->fabric_attr->prov_name = "tcp;ofi_rxm";
    if (demands("cards")) inner->fabric_attr->name = real_fabric, inner->domain_attr->name = real_domain;
    return inner;
}

static int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep, void *context) {
    static atomic_int asked;
    int nth = ++asked;
    RULE(nth <= atoi(getenv("SHMEM_OFI_STX_MAX") ?: "8"));
    if (nth > (demands("lanes") ? 3 : 1)) return -FI_ENOSPC;
    RULE(domain_ops->endpoint(domain, undisguised(info), ep, context) == 0);
    (*ep)->fid.context = domain->fid.context;
    OVERRIDE((*ep)->fid.ops, endpoint_ops, ours.control = enable_endpoint);
    OVERRIDE((*ep)->msg, msg_ops, ours.recv = receive, ours.send = send_long, ours.inject = inject);
    if (info->caps & FI_RMA) OVERRIDE((*ep)->rma, rma_ops, ours.writemsg = write_remote, ours.read = read_remote);
    if (info->caps & FI_ATOMIC)
        OVERRIDE((*ep)->atomic, atomic_ops, ours.readwritemsg = fetch, ours.compwritemsg = compare,
                 ours.readwritevalid = can_fetch, /* These cannot ask for delivery. */
                 ours.readwrite = NULL, ours.compwrite = NULL);
    return 0;
}

/* Reports held writes at once, and keeps their real completions to itself. */
static ssize_t read_early(struct fid_cq *cq, struct fi_cq_msg_entry *entries, size_t room) {
    struct domain *in = cq->fid.context;
    ssize_t count = cq_ops->read(cq, entries, room);
    if (count < 0 && count != -FI_EAGAIN) return count;
    size_t kept = 0;
    for (ssize_t i = 0; i < count; i++) {
        struct held_write *write = entries[i].op_context;
        if ((uintptr_t)write - (uintptr_t)in->held < sizeof in->held) free(write->from.iov_base), write->state = FREE;
        else entries[kept++] = entries[i];
    }
    for (struct held_write *write = in->held; write < in->held + in->writes_held && kept < room; write++)
        if (write->unreported) {
            entries[kept++] = (struct fi_cq_msg_entry){.op_context = write->unreported};
            write->unreported = NULL;
        }
    return kept ? (ssize_t)kept : -FI_EAGAIN;
}

static ssize_t read_queue(struct fid_cq *cq, void *entries, size_t count) {
    struct domain *in = enter(&cq->fid);
    in->is_busy = false;
    return leave(in, in->failed_read ? -FI_EAVAIL : read_early(cq, entries, count));
}

static ssize_t read_error(struct fid_cq *cq, struct fi_cq_err_entry *entry, uint64_t flags) {
    struct domain *in = cq->fid.context;
    if (!in->failed_read) return cq_ops->readerr(cq, entry, flags);
    int error = demands("severed") ? FI_ENOTCONN : FI_EACCES;
    *entry = (struct fi_cq_err_entry){.op_context = in->failed_read, .err = error, .prov_errno = 4711};
    return 1;
}

static const char *explain(struct fid_cq *cq, int number, const void *data, char *room, size_t len) {
    return number == 4711 ? "the card is on strike" : cq_ops->strerror(cq, number, data, room, len);
}

static int open_queue(struct fid_domain *domain, struct fi_cq_attr *attr, struct fid_cq **cq, void *context) {
    RULE(domain_ops->cq_open(domain, attr, cq, context) == 0);
    (*cq)->fid.context = domain->fid.context;
    OVERRIDE((*cq)->ops, cq_ops, ours.read = read_queue, ours.readerr = read_error, ours.strerror = explain);
    return 0;
}

static int open_domain(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **domain, void *context) {
    struct fi_info *inner = undisguised(info);
    inner->domain_attr->mr_mode = demands("virtual") ? BASIC_KEYS : 0;
    RULE(fabric_ops->domain(fabric, inner, domain, context) == 0);
    (*domain)->fid.context = calloc(1, sizeof(struct domain));
    OVERRIDE((*domain)->ops, domain_ops, ours.endpoint = open_endpoint, ours.cq_open = open_queue);
    OVERRIDE((*domain)->mr, mr_ops, ours.reg = open_region);
    return 0;
}

int fi_fabric(struct fi_fabric_attr *attr, struct fid_fabric **fabric, void *context) {
    struct fi_fabric_attr inner = *attr;
    if (demands("verbs")) inner.prov_name = "tcp;ofi_rxm";
    if (demands("cards")) inner.name = real_fabric;
    RULE(REAL(fi_fabric)(&inner, fabric, context) == 0);
    OVERRIDE((*fabric)->ops, fabric_ops, ours.domain = open_domain);
    return 0;
}

/* libfabric copies and frees a NIC through these. */
static int keep_nic(struct fid *nic) { return (void)nic, 0; }
static int share_nic(struct fid *nic, int command, void *copy) { return RULE(command == FI_DUP), *(void **)copy = nic, 0; }
static struct fid_nic unplugged = {
    .fid = {FI_CLASS_NIC, NULL, &(struct fi_ops){.size = sizeof(struct fi_ops), .close = keep_nic, .control = share_nic}},
    .link_attr = &(struct fi_link_attr){.state = FI_LINK_DOWN},
};

/* Copies of the offer with an IPv4 address, as the providers of hardware list theirs. */
static struct fi_info *as_cards(struct fi_info *offer) {
    struct fi_info *cards = NULL;
    while (offer->addr_format != FI_SOCKADDR_IN) offer = offer->next;
    real_fabric = offer->fabric_attr->name, real_domain = offer->domain_attr->name;
    for (char name[] = "card3"; name[4] >= '0'; name[4]--) {
        struct fi_info *card = REAL(fi_dupinfo)(offer);
        card->domain_attr->name = strdup(name), card->fabric_attr->name = strdup(name[4] == '2' ? "storage" : "compute");
        if (name[4] == '0') card->nic = &unplugged;
        card->next = cards, cards = card;
    }
    return cards;
}

int fi_getinfo(uint32_t version, const char *node, const char *service, uint64_t flags, const struct fi_info *hints,
               struct fi_info **offers) {
    uint64_t lacking = demands("no-rma") ? FI_RMA | FI_ATOMIC : demands("no-atomics") ? FI_ATOMIC : 0;
    if (hints && (hints->caps & lacking || mr_mode() & ~hints->domain_attr->mr_mode)) return -FI_ENODATA;
    int status = REAL(fi_getinfo)(version, node, service, flags, hints, offers);
    if (!status && demands("cards")) *offers = as_cards(*offers);
    for (struct fi_info *info = status ? NULL : *offers; info; info = info->next) {
        info->domain_attr->mr_mode = mr_mode();
        info->domain_attr->tx_ctx_cnt = info->domain_attr->max_ep_tx_ctx = 1;
        if (!demands("keys")) info->domain_attr->mr_key_size = 1;
        if (demands("verbs")) info->fabric_attr->prov_name = strdup("verbs;ofi_rxm");
        if (demands("verbs") && !demands("ordered")) info->tx_attr->msg_order = 0;
        if (demands("short")) info->ep_attr->max_msg_size = SHORT_MESSAGE;
    }
    return status;
}

uint32_t fi_version(void) { return REAL(fi_version)(); }
struct fi_info *fi_dupinfo(const struct fi_info *info) { return REAL(fi_dupinfo)(info); }
void fi_freeinfo(struct fi_info *info) { REAL(fi_freeinfo)(info); }
const char *fi_strerror(int number) { return REAL(fi_strerror)(number); }
