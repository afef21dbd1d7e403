// The engine's network file, as `engine/network.py` describes it.
#pragma once
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

constexpr int WIN = 60'000, PROVEN = WIN - 1'000, MOVE_BITS = 15, MOVE_MASK = (1 << MOVE_BITS) - 1;

constexpr int scored(int gain, int move) { return gain * (1 << MOVE_BITS) + move; }

// Left to itself, the compiler adds the neurons one at a time.
typedef int16_t Quarter __attribute__((vector_size(32)));

struct Layer {
  static constexpr int NEURONS = 64, QUARTER = NEURONS / 4;
  alignas(64) Quarter quarters[4] = {};

  Layer& operator+=(const Layer& row) {
    for (int i = 0; i < 4; i++) quarters[i] += row.quarters[i];
    return *this;
  }

  // The score of the side that has just moved.
  int gain() const {
    Quarter sum = {};
    for (int i = 0; i < 4; i++) {
      Quarter active = quarters[i] > 0 ? quarters[i] : 0;
      sum += i < 2 ? -active : active;
    }
    sum += __builtin_shuffle(sum, Quarter{8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7});
    sum += __builtin_shuffle(sum, Quarter{4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11});
    return int16_t(sum[0] + sum[1] + sum[2] + sum[3]);
  }
};

class Network {
 public:
  // `data` is the file, decompressed.
  explicit Network(const std::string& data) {
    constexpr int WEIGHT_OFFSET = 1152;
    uint32_t counts[2];  // rows, features
    memcpy(counts, data.data(), sizeof counts);
    auto* bytes = reinterpret_cast<const uint8_t*>(data.data()) + sizeof counts;
    size_t weights = size_t(counts[0]) * Layer::NEURONS;
    rows.resize(counts[0]);
    for (size_t i = 0; i < weights; i++)
      rows[i / Layer::NEURONS].quarters[i / Layer::QUARTER % 4][i % Layer::QUARTER] =
          (bytes[i] | bytes[weights + i] << 8) - WEIGHT_OFFSET;
    bytes += 2 * weights;
    for (size_t i = 0; i < counts[1]; i++) row_numbers.push_back(bytes[i] | bytes[counts[1] + i] << 8);
  }

  const Layer& operator[](int feature) const { return rows[row_numbers[feature]]; }

 private:
  std::vector<Layer> rows;
  std::vector<uint16_t> row_numbers;
};
