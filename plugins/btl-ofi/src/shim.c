/* libfabric's inline calls, structures and constants, in a form that sys.rs can declare.
 * A status is 0, or a negated libfabric error number. */

#include <arpa/inet.h>
#include <rdma/fabric.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The exported functions, which are found at run time. */
struct library {
    __typeof__(fi_version) *version;
    __typeof__(fi_getinfo) *getinfo;
    __typeof__(fi_dupinfo) *dupinfo;
    __typeof__(fi_freeinfo) *freeinfo;
    __typeof__(fi_fabric) *fabric;
    __typeof__(fi_strerror) *strerror;
};

enum service { RMA_AND_ATOMICS, RMA, MESSAGES, ANYTHING };

struct request {
    const char *provider;
    enum service service;
    bool spans_hosts, wants_basic_keys;
};

struct description {
    struct fi_info *next;
    const char *provider, *fabric, *domain;
    size_t longest_message, longest_inject, transmit_depth, receive_depth, most_endpoints;
    bool needs_local_key, uses_addresses, pins_memory, orders_transfers, orders_sends;
};

/* A string is empty if the provider does not say. */
struct nic {
    const char *name, *link_type;
    size_t speed;
    bool is_down;
    char pci_address[16], ip_address[48];
};

struct objects {
    struct fi_info *info;
    struct fid_fabric *fabric;
    struct fid_domain *domain;
    struct fid_av *av;
    struct fid_cq *cq;
    struct fid_ep *ep;
};

struct buffer {
    void *address;
    size_t len;
    struct fid_mr *region;
};

struct remote {
    fi_addr_t peer;
    uint64_t address, key;
};

struct completion {
    void *context;
    size_t len;
};

struct fault {
    void *context;
    int error;
    char words[256];
};

enum access { LOCAL_READ, LOCAL_WRITE, REMOTE };
enum { BATCH = 16, CONTEXT_SIZE = 64 };
/* FI_MR_BASIC. libfabric 2 still honours it, but its headers warn of the name. */
enum { BASIC_KEYS = 1 };

_Static_assert(sizeof(struct fi_context2) <= CONTEXT_SIZE, "a slot has room for the provider's context");

/* In the order of AtomicOp. */
static const enum fi_op atomic_ops[] = {FI_ATOMIC_READ, FI_ATOMIC_WRITE, FI_CSWAP, FI_SUM, FI_BAND, FI_BOR, FI_BXOR};

/* No order is asked for. The providers whose order is of use report it unasked, while asking slows cxi's
 * writes and hides an rxm that has several connections to a peer. */
static void fill_hints(struct fi_info *hints, const struct request *request) {
    hints->caps = FI_MSG | (request->spans_hosts ? FI_LOCAL_COMM | FI_REMOTE_COMM : 0);
    if (request->service != MESSAGES) {
        hints->caps |= FI_RMA | (request->service == RMA_AND_ATOMICS ? FI_ATOMIC : 0);
        hints->tx_attr->op_flags = FI_DELIVERY_COMPLETE;
    }
    hints->mode = FI_CONTEXT | FI_CONTEXT2;
    hints->ep_attr->type = FI_EP_RDM;
    hints->domain_attr->threading = FI_THREAD_DOMAIN;
    hints->domain_attr->data_progress = FI_PROGRESS_MANUAL;
    hints->domain_attr->resource_mgmt = FI_RM_ENABLED;
    hints->domain_attr->mr_mode = request->wants_basic_keys
        ? BASIC_KEYS
        : FI_MR_LOCAL | FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY | FI_MR_ENDPOINT;
    hints->fabric_attr->prov_name = request->provider ? strdup(request->provider) : NULL;
}

struct fi_info *shim_offers(const struct library *library, const struct request *request) {
    uint32_t built = FI_VERSION(FI_MAJOR_VERSION, FI_MINOR_VERSION), loaded = library->version();
    struct fi_info *offers = NULL, *hints = request->service == ANYTHING ? NULL : library->dupinfo(NULL);
    if (hints) fill_hints(hints, request);
    int status = library->getinfo(built < loaded ? built : loaded, NULL, NULL, 0, hints, &offers);
    library->freeinfo(hints);
    return status ? NULL : offers;
}

struct description shim_describe(const struct fi_info *info) {
    int mode = info->domain_attr->mr_mode;
    const struct fi_ep_attr *ep = info->ep_attr;
    uint64_t order = info->tx_attr->msg_order & info->rx_attr->msg_order;
    bool orders_data = ep->max_order_waw_size >= ep->max_msg_size && ep->max_order_raw_size >= ep->max_msg_size;
    return (struct description){
        .next = info->next,
        .provider = info->fabric_attr->prov_name,
        .fabric = info->fabric_attr->name ? info->fabric_attr->name : "",
        .domain = info->domain_attr->name ? info->domain_attr->name : "",
        .longest_message = info->ep_attr->max_msg_size,
        .longest_inject = info->tx_attr->inject_size,
        .transmit_depth = info->tx_attr->size,
        .receive_depth = info->rx_attr->size,
        .most_endpoints = info->domain_attr->ep_cnt ? info->domain_attr->ep_cnt : SIZE_MAX,
        .needs_local_key = mode & (BASIC_KEYS | FI_MR_LOCAL),
        .uses_addresses = mode & (BASIC_KEYS | FI_MR_VIRT_ADDR),
        .pins_memory = mode & (BASIC_KEYS | FI_MR_ALLOCATED),
        .orders_transfers = orders_data && order & FI_ORDER_WAW && order & FI_ORDER_RAW,
        .orders_sends = orders_data && order & FI_ORDER_SAW,
    };
}

struct nic shim_describe_nic(const struct fi_info *info) {
    struct nic found = {.name = "", .link_type = ""};
    bool is_ip = info->addr_format == FI_SOCKADDR || info->addr_format == FI_SOCKADDR_IN ||
                 info->addr_format == FI_SOCKADDR_IN6;
    if (is_ip && info->src_addr) {
        const struct sockaddr_in *v4 = info->src_addr;
        const struct sockaddr_in6 *v6 = info->src_addr;
        const void *address = v4->sin_family == AF_INET ? (const void *)&v4->sin_addr : &v6->sin6_addr;
        if (!inet_ntop(v4->sin_family, address, found.ip_address, sizeof found.ip_address)) *found.ip_address = 0;
    }
    if (!info->nic) return found;
    const struct fi_device_attr *device = info->nic->device_attr;
    const struct fi_link_attr *link = info->nic->link_attr;
    const struct fi_bus_attr *bus = info->nic->bus_attr;
    if (device && device->name) found.name = device->name;
    if (link && link->network_type) found.link_type = link->network_type;
    if (link) found.speed = link->speed, found.is_down = link->state == FI_LINK_DOWN;
    if (bus && bus->bus_type == FI_BUS_PCI)
        snprintf(found.pci_address, sizeof found.pci_address, "%04x:%02x:%02x.%x", bus->attr.pci.domain_id,
                 bus->attr.pci.bus_id, bus->attr.pci.device_id, bus->attr.pci.function_id);
    return found;
}

static int open_queue(struct objects *o, size_t size, bool wants_descriptor) {
    struct fi_cq_attr attr = {.size = size, .format = FI_CQ_FORMAT_MSG, .wait_obj = FI_WAIT_FD};
    if (wants_descriptor && fi_cq_open(o->domain, &attr, &o->cq, NULL) == 0) return 0;
    attr.wait_obj = FI_WAIT_NONE;
    return fi_cq_open(o->domain, &attr, &o->cq, NULL);
}

/* On failure, `step` names the call, and `o` holds only what was opened. */
int shim_open(const struct library *library, struct objects *o, size_t peers, size_t queue_size,
              bool wants_descriptor, const char **step) {
#define STEP(name, call, object) \
    if ((status = (call))) return *step = name, object = NULL, status
    struct fi_av_attr av = {.type = o->info->domain_attr->av_type, .count = peers};
    int status;
    /* Puts and atomics ask for delivery one by one; sends need not wait for it. */
    o->info->tx_attr->op_flags = 0;
    STEP("fi_fabric", library->fabric(o->info->fabric_attr, &o->fabric, NULL), o->fabric);
    STEP("fi_domain", fi_domain(o->fabric, o->info, &o->domain, NULL), o->domain);
    STEP("fi_av_open", fi_av_open(o->domain, &av, &o->av, NULL), o->av);
    STEP("fi_cq_open", open_queue(o, queue_size, wants_descriptor), o->cq);
    STEP("fi_endpoint", fi_endpoint(o->domain, o->info, &o->ep, NULL), o->ep);
#undef STEP
    *step = "fi_ep_bind";
    if ((status = fi_ep_bind(o->ep, &o->av->fid, 0))) return status;
    if ((status = fi_ep_bind(o->ep, &o->cq->fid, FI_TRANSMIT | FI_RECV))) return status;
    *step = "fi_enable";
    return fi_enable(o->ep);
}

/* Every libfabric object begins with its fid. */
int shim_close(struct fid *object) { return object ? fi_close(object) : 0; }

int shim_descriptor(const struct objects *o) {
    int fd = -1;
    return fi_control(&o->cq->fid, FI_GETWAIT, &fd) ? -1 : fd;
}

int shim_try_wait(const struct objects *o) {
    struct fid *queue = &o->cq->fid;
    return fi_trywait(o->fabric, &queue, 1);
}

int shim_name(const struct objects *o, void *name, size_t *len) { return fi_getname(&o->ep->fid, name, len); }

int shim_insert(const struct objects *o, const void *name, fi_addr_t *peer) {
    int inserted = fi_av_insert(o->av, name, 1, peer, 0, NULL);
    return inserted == 1 ? 0 : inserted < 0 ? inserted : -FI_EADDRNOTAVAIL;
}

int shim_register(const struct objects *o, struct buffer *buffer, enum access access, uint64_t key) {
    uint64_t rights = FI_SEND | FI_WRITE | (access == LOCAL_READ ? 0 : FI_RECV | FI_READ) |
                      (access == REMOTE ? FI_REMOTE_READ | FI_REMOTE_WRITE : 0);
    int status = fi_mr_reg(o->domain, buffer->address, buffer->len, rights, 0, key, 0, &buffer->region, NULL);
    if (status || !(o->info->domain_attr->mr_mode & FI_MR_ENDPOINT)) return status;
    if ((status = fi_mr_bind(buffer->region, &o->ep->fid, 0)) || (status = fi_mr_enable(buffer->region)))
        fi_close(&buffer->region->fid);
    return status;
}

uint64_t shim_key(struct fid_mr *region) { return fi_mr_key(region); }

static void *descriptor(const struct buffer *buffer) { return buffer->region ? fi_mr_desc(buffer->region) : NULL; }

int shim_receive(const struct objects *o, const struct buffer *buffer, void *context) {
    return fi_recv(o->ep, buffer->address, buffer->len, descriptor(buffer), FI_ADDR_UNSPEC, context);
}

int shim_send(const struct objects *o, const struct buffer *buffer, fi_addr_t peer, void *context) {
    return fi_send(o->ep, buffer->address, buffer->len, descriptor(buffer), peer, context);
}

int shim_inject(const struct objects *o, const struct buffer *buffer, fi_addr_t peer) {
    return fi_inject(o->ep, buffer->address, buffer->len, peer);
}

int shim_write(const struct objects *o, const struct buffer *local, const struct remote *remote, void *context) {
    void *desc = descriptor(local);
    struct iovec from = {local->address, local->len};
    struct fi_rma_iov to = {remote->address, local->len, remote->key};
    struct fi_msg_rma message = {&from, &desc, 1, remote->peer, &to, 1, context, 0};
    return fi_writemsg(o->ep, &message, FI_COMPLETION | FI_DELIVERY_COMPLETE);
}

int shim_read(const struct objects *o, const struct buffer *local, const struct remote *remote, void *context) {
    return fi_read(o->ep, local->address, local->len, descriptor(local), remote->peer, remote->address, remote->key,
                   context);
}

static enum fi_datatype word(size_t width) { return width == 4 ? FI_UINT32 : FI_UINT64; }

bool shim_has_atomic(const struct objects *o, uint32_t op, size_t width) {
    size_t count = 0;
    int status = atomic_ops[op] == FI_CSWAP ? fi_compare_atomicvalid(o->ep, word(width), FI_CSWAP, &count)
                                            : fi_fetch_atomicvalid(o->ep, word(width), atomic_ops[op], &count);
    return status == 0 && count > 0;
}

/* `operands` is two words: the operand, and what a compare-and-swap expects. */
int shim_atomic(const struct objects *o, uint32_t op, const struct buffer *operands, const struct buffer *result,
                const struct remote *remote, void *context) {
    void *desc = descriptor(operands), *result_desc = descriptor(result);
    struct fi_ioc operand = {operands->address, 1}, expected = {(char *)operands->address + result->len, 1};
    struct fi_ioc old = {result->address, 1};
    struct fi_rma_ioc target = {remote->address, 1, remote->key};
    struct fi_msg_atomic message = {&operand, &desc, 1, remote->peer, &target, 1, word(result->len),
                                    atomic_ops[op], context, 0};
    /* cxi returns the old value while the new one is still in the target's card, unless it is asked for delivery. */
    uint64_t flags = FI_COMPLETION | (message.op == FI_ATOMIC_READ ? 0 : FI_DELIVERY_COMPLETE);
    if (message.op == FI_CSWAP)
        return fi_compare_atomicmsg(o->ep, &message, &expected, &desc, 1, &old, &result_desc, 1, flags);
    return fi_fetch_atomicmsg(o->ep, &message, &old, &result_desc, 1, flags);
}

/* Returns a count or a status. -FI_EAVAIL means that shim_fault has something to tell. */
int shim_poll(const struct objects *o, struct completion *completions) {
    struct fi_cq_msg_entry entries[BATCH];
    int count = fi_cq_read(o->cq, entries, BATCH);
    for (int i = 0; i < count; i++) completions[i] = (struct completion){entries[i].op_context, entries[i].len};
    return count;
}

int shim_fault(const struct objects *o, struct fault *fault) {
    /* A newer library may fill a longer entry than these headers know. */
    union { struct fi_cq_err_entry entry; char room[256]; } read = {.room = {0}};
    char scratch[sizeof fault->words] = "";
    int count = fi_cq_readerr(o->cq, &read.entry, 0);
    if (count < 0) return count;
    const char *words = fi_cq_strerror(o->cq, read.entry.prov_errno, read.entry.err_data, scratch, sizeof scratch);
    *fault = (struct fault){.context = read.entry.op_context, .error = read.entry.err};
    snprintf(fault->words, sizeof fault->words, "%s", words ? words : "");
    return 0;
}
