/* Pipelined conjugate gradients, after Ghysels and Vanroose, for the heat equation's implicit step on a line.
 * Each iteration's two dot products are summed over all PEs while its matrix is applied.
 *
 *   oshcc -O2 pipelined_cg.c -o cg -lm && oshrun -np 4 ./cg */
#include <math.h>
#include <shmemx.h>
#include <stdio.h>

enum { POINTS = 100000, MOST_ITERATIONS = 200 };
static const double DIAGONAL = 2.1, TOLERANCE = 1e-9;

static double x[POINTS], r[POINTS], w[POINTS], q[POINTS], z[POINTS], s[POINTS], p[POINTS];
static double dots[2];

/* out = A in, where A has DIAGONAL and -1 on either side. Neighbours swap their end points. */
static void multiply(double *out, const double *in) {
    static double halos[2][2];
    static uint64_t arrived[2], turn;
    int me = shmem_my_pe(), has_left = me > 0, has_right = me < shmem_n_pes() - 1;
    /* A neighbour may be one turn ahead, so turns alternate between two halos. */
    double *halo = halos[++turn % 2];
    if (has_left) shmem_put_signal(&halo[1], &in[0], 1, &arrived[1], turn, SHMEM_SIGNAL_SET, me - 1);
    if (has_right) shmem_put_signal(&halo[0], &in[POINTS - 1], 1, &arrived[0], turn, SHMEM_SIGNAL_SET, me + 1);
    for (int i = 1; i < POINTS - 1; i++) out[i] = DIAGONAL * in[i] - in[i - 1] - in[i + 1];
    if (has_left) shmem_signal_wait_until(&arrived[0], SHMEM_CMP_GE, turn);
    if (has_right) shmem_signal_wait_until(&arrived[1], SHMEM_CMP_GE, turn);
    out[0] = DIAGONAL * in[0] - halo[0] - in[1];
    out[POINTS - 1] = DIAGONAL * in[POINTS - 1] - in[POINTS - 2] - halo[1];
    shmem_fence();
}

static double solution(int i) { return sin(0.37 * ((double)shmem_my_pe() * POINTS + i)); }

int main(void) {
    shmem_init();
    for (int i = 0; i < POINTS; i++) q[i] = solution(i);
    multiply(r, q);
    multiply(w, r);

    double alpha = 0, previous = 0;
    int iteration = 0;
    for (; iteration < MOST_ITERATIONS; iteration++) {
        shmemx_req_h request;
        dots[0] = dots[1] = 0;
        for (int i = 0; i < POINTS; i++) dots[0] += r[i] * r[i], dots[1] += w[i] * r[i];
        shmemx_sum_reduce_nb(SHMEM_TEAM_WORLD, dots, dots, 2, &request);
        multiply(q, w);
        shmemx_req_wait(&request);

        double gamma = dots[0], beta = iteration ? gamma / previous : 0;
        if (sqrt(gamma) < TOLERANCE) break;
        alpha = gamma / (dots[1] - (iteration ? beta * gamma / alpha : 0));
        previous = gamma;
        for (int i = 0; i < POINTS; i++) {
            z[i] = q[i] + beta * z[i], s[i] = w[i] + beta * s[i], p[i] = r[i] + beta * p[i];
            x[i] += alpha * p[i], r[i] -= alpha * s[i], w[i] -= alpha * z[i];
        }
    }

    static double error;
    for (int i = 0; i < POINTS; i++) error = fmax(error, fabs(x[i] - solution(i)));
    shmem_max_reduce(SHMEM_TEAM_WORLD, &error, &error, 1);
    int is_solved = error < 1e-6;
    if (shmem_my_pe() == 0)
        printf("%d PEs: %s in %d iterations, with an error of %.0e\n", shmem_n_pes(), is_solved ? "solved" : "NOT solved", iteration, error);
    shmem_finalize();
    return !is_solved;
}
