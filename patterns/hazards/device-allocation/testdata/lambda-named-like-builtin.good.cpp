#include <vector>

int renumber(int first, int count) {
  auto get_local_id = [first](int global) { return global - first; };
  std::vector<int> order(count);
  order[0] = get_local_id(count);
  return order[0];
}
