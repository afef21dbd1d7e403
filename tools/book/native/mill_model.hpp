// `engine/mill/model.py`, on the yardstick's rules. It has no endgame tables.
#pragma once
#include "../../yardstick/mill.hpp"
#include "network.hpp"

namespace mill {

// The five sectors and the three rings, each as a number in base three.
typedef uint16_t Patterns __attribute__((vector_size(16)));

struct Model {
  using State = Position;
  using Move = Position::Move;
  static constexpr int MOST_MOVES = 400;

  explicit Model(const Network& network) : network(network) {
    for (int sector = 0; sector < 5; sector++)
      for (int place = 0, digit = 1; place < 9; place++, digit *= 3)
        digits[place / 3 * 10 + (2 * sector + place % 3) % 10][sector] = digit;
    for (int ring = 0; ring < 3; ring++)
      for (int place = 0, digit = 1; place < 10; place++, digit *= 3)
        digits[ring * 10 + place][5 + ring] = digit;
  }

  static int moves_left(const State& state) { return QUIET_MOVE_LIMIT - state.quiet_moves; }

  static bool is_lost(const State& state) {
    Move moves[MOST_MOVES];
    return state.lost() || !state.generate(moves, false);
  }

  static Move move_of(const State&, int code) {
    return {uint8_t(code >> 10), uint8_t(code >> 5 & 31), uint8_t(code & 31)};
  }

  int expand(const State& state, int* listed) const { return list(state, listed, false); }

  // -1 if the mover cannot count on having a quiet move.
  int captures(const State& state, int* listed) const {
    Points own = state.pieces[state.turn], empty = ALL & ~own & ~state.pieces[!state.turn];
    if (!state.hand[state.turn] && !(board.neighbours(own) & empty & ~false_gaps(state, own, 0, 0)))
      return -1;
    return has_open_two(own, empty) ? list(state, listed, true) : 0;
  }

 private:
  static constexpr Points ALL = bit(POINTS) - 1;
  static constexpr int EDGES = 19'683, MIDDLES = EDGES + 59'049, STOCKS = MIDDLES + 59'049,
                       SITUATIONS = STOCKS + 13 * 13 * 13 * 13;

  const Network& network;
  Patterns digits[POINTS + 1] = {};

  static bool has_open_two(Points own, Points empty) {
    int found = 0;
    for (Points line : board.lines) {
      Points gap = line & ~own;
      found |= !(gap & (gap - 1)) & bool(gap & empty);
    }
    return found;
  }

  // Where a spent mill of these pieces seems one step from closing, after a step and a removal.
  static Points false_gaps(const State& state, Points side, Points step, Points removed) {
    Points gaps = 0;
    for (int i = 0; i < state.spent_count; i++) {
      Points pieces = Points(state.spent[i]), line = board.lines[state.spent[i] >> 32];
      if (!(pieces & side) || pieces & removed) continue;
      if (pieces & step) pieces ^= step;
      Points gap = line & ~pieces;
      if (popcount(gap) == 1 && board.linked[countr_zero(gap)] & pieces & ~line) gaps |= gap;
    }
    return gaps;
  }

  int list(const State& state, int* listed, bool captures_only) const {
    if (state.lost()) return 0;
    Move moves[MOST_MOVES];
    int count = state.generate(moves, captures_only);
    if (!count) return 0;
    Points own = state.pieces[state.turn], enemy = state.pieces[!state.turn];
    int hand = state.hand[state.turn], enemy_hand = state.hand[!state.turn];
    int enemy_total = enemy_hand + popcount(enemy);
    int stock = ((enemy_hand * 13 + std::max(hand - 1, 0)) * 13 + enemy_total) * 13 + hand + popcount(own);
    int rule = (rules.forbid_repeats ? 0 : rules.remember_mills ? 2 : 4) + !rules.always_shield;
    Patterns before = {};
    for (Points left = own; left; left &= left - 1) before += 2 * digits[countr_zero(left)];
    for (Points left = enemy; left; left &= left - 1) before += digits[countr_zero(left)];

    for (int i = 0; i < count; i++) {
      auto [from, to, victim] = moves[i];
      Points step = bit_if_any(from) | bit(to), removed = bit_if_any(victim);
      Points empty = ALL & ~((own ^ step) | (enemy ^ removed));
      int situation = rule * 9;
      if (state.spent_count)
        situation += 3 * std::min(popcount(false_gaps(state, enemy, 0, removed) & empty), 2) +
                     std::min(popcount(false_gaps(state, own, step, 0) & empty), 2);
      Patterns after = before + 2 * (digits[to] - digits[from]) - digits[victim];
      Layer hidden = network[SITUATIONS + situation];
      hidden += network[STOCKS + stock - (removed ? 13 : 0)];
      for (int sector = 0; sector < 5; sector++) hidden += network[after[sector]];
      hidden += network[EDGES + after[5]];
      hidden += network[MIDDLES + after[6]];
      hidden += network[EDGES + after[7]];
      int gain = removed && enemy_total == 3 ? WIN - 1 : hidden.gain();
      listed[i] = scored(gain, from << 10 | to << 5 | victim);
    }
    return count;
  }
};

}  // namespace mill
