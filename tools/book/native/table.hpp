// `engine/table.py`, except that it forgets nothing.
#pragma once
#include <cstdint>
#include <vector>

struct Entry {
  static constexpr int NO_MOVE = INT32_MIN;
  uint64_t key;
  uint32_t first, count;  // of its scored moves in `Table::moves`; none in an empty slot
  int best_move, depth, lower, upper;
};

class Table {
 public:
  std::vector<int> moves;

  // A slot with no moves if the key is unknown.
  Entry& operator[](uint64_t key) {
    size_t mask = slots.size() - 1, at = key >> 8 & mask;
    while (slots[at].count && slots[at].key != key) at = (at + 1) & mask;
    return slots[at];
  }

  void put(const Entry& entry) {
    Entry& slot = (*this)[entry.key];
    used += !slot.count;
    slot = entry;
    if (2 * used < slots.size()) return;
    std::vector<Entry> old(4 * slots.size());
    old.swap(slots);
    for (const Entry& each : old)
      if (each.count) (*this)[each.key] = each;
  }

 private:
  std::vector<Entry> slots = std::vector<Entry>(1024);
  size_t used = 0;
};
