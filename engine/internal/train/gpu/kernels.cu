// The trainer's kernels. Each is a loop over independent items, which nvcc spreads over a GPU and
// a C++ compiler runs in order. Every argument is a pointer or an int64_t, as kernels.py expects.
#include <cmath>

#include "plays.h"

#ifdef __CUDACC__
#include <cuda_fp16.h>
using Real = __half;

template <class Body>
__global__ void spread(int64_t items, Body body) {
    int64_t i = blockIdx.x * int64_t(blockDim.x) + threadIdx.x;
    if (i < items) body(i);
}

template <class Body>
int each(void* stream, int64_t items, Body body) {
    if (items) spread<<<(items + 127) / 128, 128, 0, cudaStream_t(stream)>>>(items, body);
    return cudaGetLastError();
}
#else
using Real = float;

template <class Body>
int each(void*, int64_t items, Body body) {
    for (int64_t i = 0; i < items; i++) body(i);
    return 0;
}
#endif

#define KERNEL(name, ...) extern "C" int name(void* stream, int64_t items, __VA_ARGS__)

// Eight is the width of a vector load, and of a net's output once it is padded.
struct alignas(16) Eight { Real at[8]; };
struct alignas(16) Verdict { float endings[6], equity, unused; };
struct Dice { uint8_t high, low; };

// Item i is board i % board_count with dice[i].
KERNEL(count_plays, const Board* boards, int64_t board_count, const Dice* dice, int64_t* counts) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        int count = 0;
        each_play(boards[i % board_count], dice[i].high, dice[i].low, [&](const Board&) { count++; });
        counts[i] = count;
    });
}

KERNEL(list_plays, const Board* boards, int64_t board_count, const Dice* dice, const int64_t* starts, Board* results) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        Board* next = results + starts[i];
        each_play(boards[i % board_count], dice[i].high, dice[i].low, [&](const Board& b) { *next++ = b; });
    });
}

// Input says which checkers one of a side's 128 inputs counts, as inputOf in the net package does.
struct Input { int point, under, most; };

DEVICE inline Input input(int index) {
    if (index < 123) return {index / 5 + 1, index % 5, index % 5 == 4 || index == 122 ? CHECKERS : 1};
    if (index == 123) return {OFF, 0, 1};
    return {OFF, 3 * (index - 123) - 2, index == 127 ? CHECKERS : 3};
}

// An item is the same eight inputs of sixteen sides, so that their layout is worked out once.
KERNEL(encode, const Side* sides, int64_t side_count, Eight* inputs) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        Input layout[8];
        for (int k = 0; k < 8; k++) layout[k] = input(int(i & 15) * 8 + k);
        for (int64_t s = i & ~15; s <= (i | 15) && s < side_count; s++) {
            Side side = sides[s];
            Eight eight;
            for (int k = 0; k < 8; k++) {
                int count = side.at(layout[k].point) - layout[k].under;
                eight.at[k] = Real(count < 0 ? 0 : count > layout[k].most ? layout[k].most : count);
            }
            inputs[s * 16 + (i & 15)] = eight;
        }
    });
}

// Boards and verdicts are the same size, and PyTorch's indexing is slow for rows this short.
KERNEL(pick, const Board* rows, const int64_t* places, Board* picked) {
    return each(stream, items, [=] DEVICE(int64_t i) { picked[i] = rows[places[i]]; });
}

// Finds each roll's `keep` results with the lowest scores, repeating the last if there are fewer.
KERNEL(keep_lowest, const float* scores, const int64_t* starts, int64_t keep, int64_t* kept) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        int64_t last = -1;
        float floor = -INFINITY;
        for (int k = 0; k < keep; k++) {
            int64_t best = last < 0 ? starts[i] : last;
            float lowest = INFINITY;
            for (int64_t j = starts[i]; j < starts[i + 1]; j++) {
                float score = scores[j];
                if (score < lowest && (score > floor || (score == floor && j > last))) best = j, lowest = score;
            }
            kept[i * keep + k] = last = best;
            floor = lowest;
        }
    });
}

DEVICE inline float points(int ending) { return ending < 3 ? ending + 1 : 2 - ending; }

DEVICE inline Verdict verdict(const Board& board, const Eight& outputs) {
    Verdict v = {};
    int best = board.flipped().worst_loss(), worst = board.worst_loss();
    float possible[6], top = -INFINITY, total = 0;
    for (int k = 0; k < 6; k++) {
        possible[k] = k % 3 < (k < 3 ? best : worst) ? float(outputs.at[k]) : -INFINITY;
        top = fmaxf(top, possible[k]);
    }
    for (int k = 0; k < 6; k++) total += v.endings[k] = board.lost() ? k == 2 + worst : expf(possible[k] - top);
    for (int k = 0; k < 6; k++) v.equity += points(k) * (v.endings[k] /= total);
    return v;
}

KERNEL(judge, const Board* boards, const Eight* outputs, Verdict* verdicts) {
    return each(stream, items, [=] DEVICE(int64_t i) { verdicts[i] = verdict(boards[i], outputs[i]); });
}

KERNEL(guess, const Board* boards, const Eight* outputs, float* equities) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        equities[i] = boards[i].lost() ? -float(boards[i].worst_loss()) : float(outputs[i].at[0]);
    });
}

// Gradients are scaled up to stay clear of half precision's smallest numbers.
constexpr float GAIN = 64;

// Samples 2n and 2n+1 are plays of one roll. An error that they share does not change the choice
// between them, so the gap between their errors is punished on top of the errors themselves.
DEVICE inline float gap(float error, float other) { return fminf(fmaxf(error - other, -0.1f), 0.1f); }

KERNEL(main_gradient, const Board* boards, const Eight* outputs, const Verdict* labels, Eight* gradients) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        Verdict v = verdict(boards[i], outputs[i]), other = verdict(boards[i ^ 1], outputs[i ^ 1]);
        float apart = gap(v.equity - labels[i].equity, other.equity - labels[i ^ 1].equity);
        Eight g;
        for (int k = 0; k < 6; k++)
            g.at[k] = Real(GAIN * (v.endings[k] - labels[i].endings[k] + apart * v.endings[k] * (points(k) - v.equity)));
        g.at[6] = g.at[7] = Real(0.f);
        gradients[i] = g;
    });
}

KERNEL(pruner_gradient, const Board*, const Eight* outputs, const Verdict* labels, Eight* gradients) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        float error = float(outputs[i].at[0]) - labels[i].equity;
        float apart = gap(error, float(outputs[i ^ 1].at[0]) - labels[i ^ 1].equity);
        Eight g;
        for (int k = 0; k < 8; k++) g.at[k] = Real(k ? 0.f : GAIN * (0.05f * error + apart));
        gradients[i] = g;
    });
}

// Takes gradients back through the rectifier, and adds that of the price of an active unit: the
// step at zero is smoothed over sums within EDGE of it. An item is eight units.
KERNEL(rectify_gradient, const Eight* sums, const float* price, Eight* gradients) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        constexpr float EDGE = 0.4f;
        Eight sum = sums[i], g = gradients[i];
        for (int k = 0; k < 8; k++) {
            float z = float(sum.at[k]), slope = fmaxf(1 - fabsf(z) / EDGE, 0) / EDGE;
            g.at[k] = Real((z > 0 ? float(g.at[k]) : 0) + GAIN * *price * slope);
        }
        gradients[i] = g;
    });
}

// Turns gradients into Adam's steps, in place.
KERNEL(adam, float* gradients, float* means, float* squares) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        float g = gradients[i];
        means[i] += 0.1f * (g - means[i]);
        squares[i] += 0.01f * (g * g - squares[i]);
        gradients[i] = means[i] / (sqrtf(squares[i]) + 1e-7f);
    });
}

KERNEL(descend, const float* steps, const float* rate, float* weights, Real* rounded) {
    return each(stream, items, [=] DEVICE(int64_t i) {
        constexpr float DECAY = 0.02f;
        weights[i] -= *rate * (steps[i] + DECAY * weights[i]);
        rounded[i] = Real(weights[i]);
    });
}
