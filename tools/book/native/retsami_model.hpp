// `engine/retsami/model.py`, on the yardstick's rules.
#pragma once
#include "../../yardstick/retsami.hpp"
#include "network.hpp"

namespace retsami {

struct Model {
  using State = Position;
  using Move = Position::Move;
  static constexpr int THEIRS = 82, NO_MOVE_LIMIT = 1'000'000, MOST_MOVES = 128;

  const Network& network;

  static int moves_left(const State&) { return NO_MOVE_LIMIT; }
  static bool is_lost(const State& state) { return state.lost(); }

  static Move move_of(const State& state, int code) {
    uint8_t from = code >> 7, to = code & 127;
    return {from, to, bool(state.occupied >> to & 1)};
  }

  int expand(const State& state, int* listed) const { return list(state, listed, false); }

  // -1 if the mover cannot count on having a quiet move.
  int captures(const State& state, int* listed) const {
    return leader(state, !state.turn) >= HOME - 2 ? -1 : list(state, listed, true);
  }

 private:
  static int leader(const State& state, int side) { return std::ranges::max(state.pieces[side]); }

  const Layer& pair(int first, int second) const { return network[first * 2 * THEIRS + second]; }

  int list(const State& state, int* listed, bool captures_only) const {
    if (state.lost()) return 0;
    Move moves[MOST_MOVES];
    int count = state.generate(moves, captures_only);
    int mine = leader(state, state.turn), theirs = leader(state, !state.turn);
    bool doomed = theirs >= HOME - 2 && mine != HOME - 1;
    int others[2 * PIECES - 1], summed_for = -1;
    Layer rest;
    for (int i = 0; i < count; i++) {
      auto [from, to, takes] = moves[i];
      int gain = to == HOME ? WIN - 1 : 2 - WIN;
      if (takes || (!doomed && to != HOME)) {
        // The advances of one piece share all the pairs of the other seven.
        if (takes || summed_for != from) rest = without(state, from, to, others);
        summed_for = takes ? -1 : from;
        Layer hidden = rest;
        for (int other : others) hidden += pair(other, THEIRS + to);
        gain = hidden.gain();
      }
      listed[i] = scored(gain, from << 7 | to);
    }
    if (captures_only && mine >= HOME - 2) listed[count++] = scored(WIN - 1, mine << 7 | HOME);
    return count;
  }

  // Lists the seven pieces that do not move, as the next mover sees them, and sums their pairs.
  Layer without(const State& state, int from, int to, int* others) const {
    int count = 0;
    for (int square : state.pieces[!state.turn]) others[count++] = square == to ? OFF_BOARD : square;
    const uint8_t* mover = std::ranges::find(state.pieces[state.turn], from);
    for (const uint8_t& square : state.pieces[state.turn])
      if (&square != mover) others[count++] = THEIRS + square;
    Layer sum;
    for (int i = 0; i < count; i++)
      for (int j = i + 1; j < count; j++) sum += pair(others[i], others[j]);
    return sum;
  }
};

}  // namespace retsami
