// Backgammon's legal plays for one GPU thread. It is plain C++, so that it can be checked without a GPU.
#pragma once
#include <cstdint>

#ifdef __CUDACC__
#define DEVICE __device__
DEVICE inline int highest(uint32_t points) { return 31 - __clz(points); }
#else
#define DEVICE
inline int highest(uint32_t points) { return points ? 31 - __builtin_clz(points) : -1; }
#endif

constexpr int OFF = 0, BAR = 25, CHECKERS = 15;

// Side counts checkers from OFF to BAR, four bits a point, which keeps a board in registers.
struct Side {
    uint64_t low, high;

    DEVICE int at(int point) const { return (point < 16 ? low : high) >> (point & 15) * 4 & 15; }

    DEVICE void move(int from, int to) {
        uint64_t lifted = 1ull << (from % 16 * 4), placed = 1ull << (to % 16 * 4);
        low += (to < 16 ? placed : 0) - (from < 16 ? lifted : 0);
        high += (to < 16 ? 0 : placed) - (from < 16 ? 0 : lifted);
    }

    // rearmost is the highest point with a checker.
    DEVICE int rearmost() const {
        if (high >> 32) return 24 + highest(high >> 32) / 4;
        if (high) return 16 + highest(high) / 4;
        return low >> 32 ? 8 + highest(low >> 32) / 4 : highest(low) / 4;
    }
};

struct alignas(16) Board {
    Side mine, theirs;

    DEVICE Board flipped() const { return {theirs, mine}; }
    DEVICE bool lost() const { return theirs.at(OFF) == CHECKERS; }

    // worst_loss is the most points that the side on roll can still lose.
    DEVICE int worst_loss() const {
        if (mine.at(OFF)) return 1;
        int rear = mine.rearmost();
        return rear >= 19 || rear + theirs.rearmost() > BAR ? 3 : 2;
    }
};

// Turn is a board part of the way through a play.
struct Turn {
    Board board;
    uint32_t held = 0, open = 0;  // a bit for each point

    DEVICE explicit Turn(const Board& start) : board(start) {
        for (int point = 1; point <= BAR; point++) {
            held |= uint32_t(board.mine.at(point) > 0) << point;
            open |= uint32_t(point < BAR && board.theirs.at(BAR - point) < 2) << point;
        }
    }

    DEVICE uint32_t sources(int die) const {
        uint32_t from = held & open << die;
        if (held >> BAR) return from & 1u << BAR;
        if (held && held < 1u << 7) from |= held & 1u << (highest(held) < die ? highest(held) : die);
        return from;
    }

    DEVICE bool empty_of_theirs(int point) const { return !board.theirs.at(BAR - point); }

    DEVICE Turn step(int from, int die) const {
        Turn next = *this;
        int to = from > die ? from - die : OFF;
        next.board.mine.move(from, to);
        if (!next.board.mine.at(from)) next.held ^= 1u << from;
        if (to == OFF) return next;
        next.held |= 1u << to;
        if (!empty_of_theirs(to)) next.board.theirs.move(BAR - to, BAR);
        return next;
    }
};

DEVICE inline uint32_t up_to(int point) { return (2u << point) - 1; }

// Every play can be made rearmost checker first, so only that order is tried.
template <int most, class Found>
DEVICE void double_plays(const Turn& turn, int die, int steps, int rear, Found& found) {
    if (steps == 0) return found(turn.board.flipped());
    if constexpr (most > 0) {
        for (uint32_t from = turn.sources(die) & up_to(rear); from; from ^= 1u << highest(from))
            double_plays<most - 1>(turn.step(highest(from), die), die, steps - 1, highest(from), found);
    }
}

template <class Found>
DEVICE bool two_step_plays(const Turn& turn, int first, int second, Found& found) {
    bool any = false;
    for (uint32_t from = turn.sources(first); from; from ^= 1u << highest(from)) {
        int a = highest(from);
        Turn half = turn.step(a, first);
        uint32_t then = half.sources(second) & up_to(a);
        if (first < second) {  // Leave out what the other order has found.
            then &= ~(1u << a);
            if (a > first + second && turn.empty_of_theirs(a - first) && turn.empty_of_theirs(a - second))
                then &= ~(1u << (a - first));
        }
        for (; then; then ^= 1u << highest(then), any = true)
            found(half.step(highest(then), second).board.flipped());
    }
    return any;
}

// each_play calls found with the result of each legal play, the opponent on roll. A few results
// come twice, which does no harm here.
template <class Found>
DEVICE void each_play(const Board& board, int high, int low, Found found) {
    Turn turn(board);
    if (high == low) {
        int steps = 0;
        for (Turn t = turn; steps < 4 && t.sources(high); steps++) t = t.step(highest(t.sources(high)), high);
        return double_plays<4>(turn, high, steps, BAR, found);
    }
    bool high_first = two_step_plays(turn, high, low, found);
    if (two_step_plays(turn, low, high, found) || high_first) return;
    int die = turn.sources(high) ? high : low;
    double_plays<1>(turn, die, turn.sources(die) ? 1 : 0, BAR, found);
}
