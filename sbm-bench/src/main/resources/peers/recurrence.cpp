// The exact distribution of the largest component for two equal blocks, as plain loops over 80-bit floats.
// usage: recurrence N c_intra c_inter; prints the seconds taken, after checking that the probabilities sum to 1.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Row = std::vector<long double>;

int main(int, char** arguments) {
  auto start = std::chrono::steady_clock::now();
  const int n = std::atoi(arguments[1]), half = n / 2;
  const long double within = -std::log1p(-std::strtold(arguments[2], nullptr) / n);
  const long double across = -std::log1p(-std::strtold(arguments[3], nullptr) / n), unit = n / 4.0L;

  // connected[a][b]: the weight of connected graphs on a + b nodes, times unit^(a + b) / (a! b!).
  std::vector<Row> connected(half + 1, Row(half + 1)), branch = connected, trunk = connected;
  for (int a = 0; a <= half; a++)
    for (int b = 0; b <= half; b++) {
      long double& value = connected[a][b];
      if (a + b == 1) value = unit;
      if (a <= 1 && b >= 1 && a + b > 1) {
        // With at most one node in the first block, split off from two nodes of the second.
        for (int i = 0; i <= a && b > 1; i++)
          for (int j = 1; j < b; j++)
            value += connected[i][j] * std::expm1(i * across + j * within) * connected[a - i][b - j] * j * (b - j) / (b * (b - 1.0L));
        if (b == 1) value = unit * unit * std::expm1(across);
      }
      if (a > 1) {
        long double sum = 0;
        for (int i = 1; i < a; i++) {
          const long double *left = branch[i].data(), *right = trunk[a - i].data() + b;
          for (int j = 0; j <= b; j++) sum += left[j] * right[-j];
        }
        value = sum / (a * (a - 1.0L));
      }
      trunk[a][b] = a * value, branch[a][b] = a * value * std::expm1(a * within + b * across);
    }

  // smaller[m][a]: graphs on m nodes, a of them in the first block, whose components are all below the present size.
  std::vector<Row> smaller(n + 1, Row(half + 1));
  smaller[0][0] = 1;
  long double total = 0;
  for (int size = 1; size <= n; size++) {
    Row part(half + 1);
    for (int a = std::max(0, size - half); a <= std::min(size, half); a++) part[a] = connected[a][size - a];
    for (int base = n - size; base >= 0; base--) {
      Row power = smaller[base];
      for (int copies = 1, m = base + size; m == n || m + size <= n; copies++, m += size) {
        Row product(half + 1);
        for (int a = std::max(0, m - half); a <= std::min(m, half); a++) {
          int from = std::max({0, size - half, a - (m - size)}), to = std::min({size, a, a - (m - size - half)});
          long double sum = 0;
          for (int i = from; i <= to; i++) sum += part[i] * power[a - i];
          smaller[m][a] += product[a] = sum / copies;
        }
        if (m == n) total += product[half];
        power.swap(product);
      }
    }
  }
  total *= std::exp(2 * std::lgamma(half + 1.0L) - n * std::log(unit) - half * (half - 1.0L) * within - 1.0L * half * half * across);
  if (std::fabs(total - 1) > 1e-9) return std::fprintf(stderr, "the probabilities sum to %Lg\n", total), 1;
  std::printf("%.9g\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
