// `engine/search.py` and `engine/root.py`, line for line. A test holds them to the same scores and
// the same count of nodes.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>

#include "network.hpp"
#include "table.hpp"

constexpr int PLY = 16, MAX_PLY = 60, GAIN_PER_REDUCTION = 12, MARGIN = 6, FULL_WIDTH_DEPTH = 3;
constexpr int UNREDUCED = -1;

inline const auto RANK_REDUCTIONS = [] {
  std::array<int, 128> all;
  for (int rank = 0; rank < 128; rank++) all[rank] = std::lround(PLY * 0.8 * std::log(rank + 1));
  return all;
}();

struct RootMove {
  int scored, score = 0, bonus = 0;
  bool is_wanted = false;  // it gets an exact score even if it is not among the best

  int biased_score() const { return abs(score) < PROVEN ? score + bonus : score; }
};

template <class Model> class Search {
  using State = typename Model::State;

 public:
  uint64_t nodes = 0;
  int depth_done = 0;

  // `drawn` are the keys that end the game; `draw` is what that is worth to the root.
  Search(const Model& model, std::vector<uint64_t> drawn, int draw)
      : model(model), drawn(std::move(drawn)), draws{draw, -draw} {}

  // Finishes the depth in which it passes `enough` nodes. The best moves come to the front.
  // Nothing is pruned beside a proof, so a depth can take for ever: such a one is given up.
  void deepen(const State& root, std::vector<RootMove>& moves, size_t lines, uint64_t enough) {
    nodes = moves.size();
    too_many = std::max<uint64_t>(4 * enough, 1'000'000);
    lines = std::min(lines, moves.size());
    while (depth_done < MAX_PLY && (!depth_done || nodes < enough)) {
      selective = ++depth_done > FULL_WIDTH_DEPTH;
      try {
        search_root(root, moves, lines);
      } catch (const GivenUp&) {
        depth_done--;
        return;
      }
      int least = WIN;
      for (size_t i = 0; i < lines; i++) least = std::min(least, abs(moves[i].score));
      if (WIN - least <= depth_done) return;
    }
  }

 private:
  struct GivenUp {};

  const Model& model;
  uint64_t too_many = 0;
  Table table;
  std::vector<uint64_t> drawn;
  int draws[2];
  bool selective = true;

  void search_root(const State& root, std::vector<RootMove>& moves, size_t lines) {
    int top_gain = std::min(std::ranges::max(moves, {}, &RootMove::scored).scored >> MOVE_BITS, PROVEN);
    std::vector<RootMove> leaders, others;
    for (size_t rank = 0; rank < moves.size(); rank++) {
      RootMove move = moves[rank];
      int alpha = -WIN, reduced = UNREDUCED;
      if (rank >= lines && !move.is_wanted) {
        alpha = leaders[lines - 1].biased_score();
        alpha -= abs(alpha) < PROVEN ? move.bonus : 0;
        int shortfall = top_gain - (move.scored >> MOVE_BITS);
        reduced = std::min(reduction(rank, shortfall, alpha), depth_done * PLY / 2);
      }
      move.score = score_move(root, move.scored, (depth_done - 1) * PLY, alpha, WIN, 0, reduced);
      (move.score > alpha ? leaders : others).push_back(move);
      std::ranges::stable_sort(leaders, std::greater{}, &RootMove::biased_score);
    }
    moves = leaders;
    moves.insert(moves.end(), others.begin(), others.end());
  }

  int reduction(int rank, int shortfall, int alpha) const {
    if (!rank || !selective || alpha > PROVEN) return 0;
    return RANK_REDUCTIONS[std::min(rank, 127)] + std::max(shortfall, 0) / GAIN_PER_REDUCTION;
  }

  State play(const State& state, int scored) const {
    return state.play(model.move_of(state, scored & MOVE_MASK));
  }

  int score_move(const State& state, int scored, int depth, int alpha, int beta, int ply, int reduced) {
    int gain = scored >> MOVE_BITS;
    State child = play(state, scored);
    if (std::ranges::count(drawn, child.key)) return draws[ply & 1];
    if (abs(gain) >= PROVEN) {
      if (WIN - abs(gain) <= model.moves_left(state)) return gain > 0 ? gain - ply : gain + ply;
      gain = 0;
    }
    if (!model.moves_left(child)) return model.is_lost(child) ? WIN - ply - 1 : draws[ply & 1];
    ply++;
    if (depth <= 0 || ply >= MAX_PLY) return -quiescence(child, -gain, -beta, -alpha, ply);
    if (reduced != UNREDUCED) {
      int score = reduced >= depth ? -quiescence(child, -gain, -alpha - 1, -alpha, ply)
                                   : -search(child, depth - reduced, -alpha - 1, -alpha, ply);
      if (score > alpha && reduced) score = -search(child, depth, -alpha - 1, -alpha, ply);
      if (score <= alpha || score >= beta) return score;
    }
    return -search(child, depth, -beta, -alpha, ply);
  }

  int search(const State& state, int depth, int alpha, int beta, int ply) {
    if (nodes > too_many) throw GivenUp{};
    if (alpha >= WIN - ply - 1) return alpha;
    int moves[Model::MOST_MOVES];
    Entry entry = table[state.key];
    if (entry.count) {
      nodes++;
      if (int known; beta - alpha == 1 && probe(entry, state, depth, beta, ply, known)) return known;
      std::copy_n(&table.moves[entry.first], entry.count, moves);
    } else {
      uint32_t count = model.expand(state, moves);
      if (!count) return ply - WIN;
      nodes += count;
      sort(moves, count);
      entry = {state.key, uint32_t(table.moves.size()), count, Entry::NO_MOVE};
      table.moves.insert(table.moves.end(), moves, moves + count);
    }

    int top_gain = std::min(moves[0] >> MOVE_BITS, PROVEN);
    if (int* at = std::find(moves, moves + entry.count, entry.best_move); at < moves + entry.count)
      std::rotate(moves, at, at + 1);
    int floor = alpha, best = -WIN, left = depth - PLY;
    drawn.push_back(state.key);
    for (uint32_t rank = 0; rank < entry.count; rank++) {
      int gain = moves[rank] >> MOVE_BITS, reduced = reduction(rank, top_gain - gain, alpha);
      int hope = left > reduced ? gain + MARGIN * (left - reduced) : gain;
      bool may_skip = abs(gain) < PROVEN && (left <= 0 || (selective && alpha < PROVEN));
      if (hope <= alpha && (rank || entry.best_move == Entry::NO_MOVE) && may_skip) {
        best = std::max(best, hope);
        break;
      }
      int score = score_move(state, moves[rank], left, alpha, beta, ply, rank ? reduced : UNREDUCED);
      best = std::max(best, score);
      if (score > alpha) {
        alpha = score;
        entry.best_move = moves[rank];
        if (score >= beta) break;
      }
    }
    drawn.pop_back();

    int stored = best > PROVEN ? best + ply : best < -PROVEN ? best - ply : best;
    entry.depth = depth;
    entry.lower = best > floor ? stored : -WIN;
    entry.upper = best < beta ? stored : WIN;
    table.put(entry);
    return best;
  }

  int quiescence(const State& state, int stand_pat, int alpha, int beta, int ply) {
    nodes++;
    if (ply >= MAX_PLY) return stand_pat;
    int moves[Model::MOST_MOVES], count = model.captures(state, moves), best = stand_pat;
    if (count < 0) {
      count = model.expand(state, moves);
      best = ply - WIN;
    }
    nodes += count;
    sort(moves, count);
    for (int i = 0; i < count; i++) {
      int score = moves[i] >> MOVE_BITS;
      if (abs(score) >= PROVEN) {
        int fact = score > 0 ? score - ply : score + ply;
        return std::max(best, WIN - abs(score) <= model.moves_left(state) ? fact : 0);
      }
      alpha = std::max(alpha, best);
      if (score <= alpha || best >= beta) return best < beta ? std::max(best, score) : best;
      best = std::max(best, -quiescence(play(state, moves[i]), -score, -beta, -alpha, ply + 1));
    }
    return best;
  }

  bool probe(const Entry& entry, const State& state, int depth, int beta, int ply, int& known) const {
    int lower = entry.lower, upper = entry.upper, left = model.moves_left(state);
    if (lower > PROVEN) return (known = lower - ply) >= beta && WIN - lower <= left;
    if (upper < -PROVEN) return (known = upper + ply) < beta && WIN + upper <= left;
    if (entry.depth < depth) return false;
    if (lower >= beta && lower > -PROVEN) return known = lower, true;
    return known = upper, upper < beta && upper < PROVEN;
  }

  // Greatest first. Counting has no branches to mispredict, and no two scored moves are equal.
  static void sort(int* moves, int count) {
    constexpr int BLOCK = 8;
    if (count < 2) return;
    int copy[Model::MOST_MOVES + BLOCK], padded = (count + BLOCK - 1) / BLOCK * BLOCK;
    std::copy_n(moves, count, copy);
    std::fill_n(copy + count, BLOCK, INT32_MIN);
    for (int i = 0; i < count; i++) {
      int place = 0;
      for (int j = 0; j < padded; j++) place += copy[j] > copy[i];
      moves[place] = copy[i];
    }
  }
};
