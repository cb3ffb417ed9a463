// The plain way to sample G(N, 2/N): redraw one node's edges, then search the whole graph again, on flat arrays.
// usage: recompute component|biconnected N; prints the seconds for one step.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <vector>

constexpr int ROW = 24, STEPS = 200000;
int n, clockTime, best;
std::vector<int> rows, degree, entered, queue;
std::vector<char> reached;
std::mt19937_64 engine(1);

void link(int from, int to) {
  if (degree[from] == ROW) std::abort();
  rows[from * ROW + degree[from]++] = to;
}

void redraw(int node) {
  while (degree[node] > 0) {
    int other = rows[node * ROW + --degree[node]], *row = &rows[other * ROW];
    int last = row[--degree[other]];
    *std::find(row, row + degree[other], node) = last;
  }
  std::geometric_distribution<int> misses(2.0 / n);
  for (int other = misses(engine); other < n; other += 1 + misses(engine))
    if (other != node) link(node, other), link(other, node);
}

// Both searches stop once the nodes that are left cannot beat the best part so far.
int largestComponent() {
  std::memset(reached.data(), 0, n);
  int largest = 0, unseen = n;
  for (int source = 0; unseen > largest; source++) {
    if (reached[source]) continue;
    int end = 1;
    queue[0] = source, reached[source] = true;
    for (int at = 0; at < end; at++) {
      const int *next = &rows[queue[at] * ROW], *stop = next + degree[queue[at]];
      for (; next != stop; next++) queue[end] = *next, end += !reached[*next], reached[*next] = true;
    }
    unseen -= end, largest = std::max(largest, end);
  }
  return largest;
}

struct Subtree { int low, open; };

Subtree descend(int node) {
  const int own = entered[node] = ++clockTime;
  Subtree here{own, 1};
  for (const int *next = &rows[node * ROW], *stop = next + degree[node]; next != stop; next++) {
    if (entered[*next]) {
      here.low = std::min(here.low, entered[*next]);
      continue;
    }
    Subtree child = descend(*next);
    if (child.low < own) here = {std::min(here.low, child.low), here.open + child.open};
    else best = std::max(best, child.open + 1);
  }
  return here;
}

int largestBiconnected() {
  std::fill(entered.begin(), entered.end(), 0);
  clockTime = 0, best = 1;
  for (int source = 0; n - clockTime > best; source++)
    if (!entered[source]) descend(source);
  return best;
}

int main(int, char** arguments) {
  auto measure = std::strcmp(arguments[1], "component") == 0 ? largestComponent : largestBiconnected;
  n = std::atoi(arguments[2]);
  rows.resize(n * ROW), degree.resize(n), entered.resize(n), queue.resize(n + 1), reached.resize(n);
  for (int node = 0; node < n; node++) redraw(node);
  double total = 0;
  auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < STEPS; step++) redraw(engine() % n), total += measure();
  std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  std::fprintf(stderr, "mean size %.1f\n", total / STEPS);
  std::printf("%.9g\n", taken.count() / STEPS);
}
