// Reads a variant, the size of its network and the network, then answers one line for each:
//
//   score NODES LINES MOVES... : CHOICES...   ->  NODES DEPTH, then MOVE SCORE for the best LINES of
//                                                 the choices, and for each that ends in "!"
//   play NODES SEED PLIES NOISE MOVES...      ->  MOVE SCORE to the end of the game; the first PLIES
//                                                 of the game are misjudged by NOISE
//
// MOVES lead from the start. Scores are in the search's units, for the mover.
#include <iostream>
#include <numbers>
#include <span>

#include "mill_model.hpp"
#include "retsami_model.hpp"
#include "search.hpp"

// As at level 8.
constexpr int CONTEMPT = 80, COST_OF_RETURNING = 40, USUAL_NOISE = 2;
constexpr size_t LONGEST_GAME = 600;

static double gauss(Random& random) {
  auto uniform = [&] { return ((random.next() >> 11) + 1) * 0x1p-53; };
  double radius = std::sqrt(-2 * std::log(uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

template <class Model> class Game {
 public:
  Game(const Model& model, const Options& options) : model(model), state(Model::State::start(options)) {}

  void answer(const Words& words) {
    auto colon = std::ranges::find(words, ":");
    bool scores = words.at(0) == "score";
    for (auto& text : std::span(words.begin() + (scores ? 3 : 5), colon)) play(find(text));
    if (scores) score(stoull(words[1]), stoi(words[2]), Words(colon + 1, words.end()));
    else play_out(stoull(words[1]), Random{mix(stoull(words[2]))}, stoi(words[3]), stoi(words[4]));
    std::cout << std::endl;
  }

 private:
  const Model& model;
  typename Model::State state;
  std::vector<uint64_t> earlier, stood_twice;

  auto move_of(const RootMove& move) const { return model.move_of(state, move.scored & MOVE_MASK); }

  std::vector<RootMove> legal_moves() const {
    int listed[Model::MOST_MOVES], count = model.expand(state, listed);
    std::sort(listed, listed + count, std::greater{});
    std::vector<RootMove> moves;
    for (int scored : std::span(listed, count)) moves.push_back({scored, scored >> MOVE_BITS});
    return moves;
  }

  RootMove find(const std::string& text) const {
    for (RootMove move : legal_moves())
      if (move_of(move).text() == text) return move;
    throw std::invalid_argument("illegal move " + text);
  }

  void play(const RootMove& move) {
    earlier.push_back(state.key);
    state = state.play(move_of(move));
    if (std::ranges::count(earlier, state.key)) stood_twice.push_back(state.key);
  }

  Search<Model> new_search(int draw) const {
    std::vector<uint64_t> drawn = stood_twice;
    drawn.push_back(state.key);
    return {model, drawn, draw};
  }

  void score(uint64_t nodes, size_t lines, const Words& choices) const {
    std::vector<RootMove> moves;
    for (RootMove move : legal_moves()) {
      std::string text = move_of(move).text();
      move.is_wanted = std::ranges::count(choices, text + "!");
      if (move.is_wanted || std::ranges::count(choices, text)) moves.push_back(move);
    }
    auto search = new_search(0);
    search.deepen(state, moves, lines, nodes);
    std::cout << search.nodes << " " << search.depth_done;
    for (size_t rank = 0; rank < moves.size(); rank++)
      if (rank < lines || moves[rank].is_wanted)
        std::cout << " " << move_of(moves[rank]).text() << " " << moves[rank].score;
  }

  void play_out(uint64_t nodes, Random random, size_t noisy_plies, int noise) {
    while (earlier.size() < LONGEST_GAME && model.moves_left(state) &&
           std::ranges::count(earlier, state.key) < 2) {
      std::vector<RootMove> moves = legal_moves();
      if (moves.empty()) return;
      for (RootMove& move : moves) {
        move.bonus = std::lround(gauss(random) * (earlier.size() < noisy_plies ? noise : USUAL_NOISE));
        if (std::ranges::count(earlier, state.play(move_of(move)).key)) move.bonus -= COST_OF_RETURNING;
      }
      std::ranges::stable_sort(moves, std::greater{}, &RootMove::biased_score);
      new_search(-CONTEMPT).deepen(state, moves, 1, nodes);
      int score = moves[0].score == -CONTEMPT ? 0 : moves[0].score;
      std::cout << move_of(moves[0]).text() << " " << score << " ";
      play(moves[0]);
    }
  }
};

template <class Model> void serve(const Model& model, const Options& options) {
  for (std::string line; getline(std::cin, line);) Game(model, options).answer(split(line, ' '));
}

int main() {
  std::string variant, size;
  getline(std::cin, variant);
  getline(std::cin, size);
  std::string data(stoull(size), 0);
  std::cin.read(data.data(), data.size());
  Network network(data);
  Options options;
  for (auto& part : split(variant, ',')) options[split(part, '=').at(0)] = split(part, '=').back();
  if (options.contains("mill")) serve(mill::Model(network), options);
  else serve(retsami::Model{network}, options);
}
