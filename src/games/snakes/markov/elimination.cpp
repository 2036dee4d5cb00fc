#include "games/snakes/markov/elimination.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "core/error.hpp"

namespace recreo::snakes {
namespace {

using Edge = Elimination::Edge;
using Pivot = Elimination::Pivot;

// The squares not yet removed. A square's edges to itself are never kept.
class Graph {
 public:
  explicit Graph(const Chain& chain) : nodes_(chain.goal()), place_(chain.goal(), absent) {
    const std::vector<int> squares = chain.reachable_from({chain.start()});
    for (const int square : squares) {
      for (const int next : chain.next(square)) {
        if (next == chain.goal()) {
          ++nodes_[square].finishing;
        } else {
          add_edges(square, {{next, 1}}, 1);
        }
      }
    }
    for (const int square : squares) enqueue(square);
    remaining_ = static_cast<int>(squares.size());
  }

  [[nodiscard]] int remaining() const { return remaining_; }
  [[nodiscard]] std::int64_t effort() const { return effort_; }

  // Markowitz's rule: the square whose removal makes the fewest new edges.
  [[nodiscard]] int cheapest() {
    while (nodes_[queue_.top().second].removed || queue_.top().first != cost(queue_.top().second))
      queue_.pop();
    return queue_.top().second;
  }
  [[nodiscard]] std::int64_t cost(int square) const {
    return static_cast<std::int64_t>(nodes_[square].out.size()) * nodes_[square].sources_left;
  }

  // Whatever led to the square now leads to where the square did.
  Pivot remove(int square) {
    const Node node = std::exchange(nodes_[square], {.removed = true});
    Pivot pivot{square, node.finishing, node.out};
    for (const Edge& edge : pivot.out) pivot.leaving += edge.weight;
    for (const int source : node.sources) {
      if (nodes_[source].removed) continue;
      pivot.in.push_back({source, take_edge(source, square)});
      const double share = pivot.in.back().weight / pivot.leaving;
      nodes_[source].finishing += share * node.finishing;
      add_edges(source, pivot.out, share);
    }
    for (const Edge& edge : pivot.out) --nodes_[edge.square].sources_left;
    for (const Edge& edge : pivot.out) enqueue(edge.square);
    for (const Edge& edge : pivot.in) enqueue(edge.square);
    --remaining_;
    return pivot;
  }

 private:
  static constexpr int absent = -1;

  struct Node {
    std::vector<Edge> out;
    double finishing = 0;
    std::vector<int> sources;  // some may have been removed since
    int sources_left = 0;
    bool removed = false;
  };
  using Entry = std::pair<std::int64_t, int>;  // a cost, perhaps out of date, and its square

  void enqueue(int square) { queue_.emplace(cost(square), square); }

  double take_edge(int from, int to) {
    std::vector<Edge>& out = nodes_[from].out;
    const auto edge = std::find_if(out.begin(), out.end(), [to](Edge each) { return each.square == to; });
    const double weight = edge->weight;
    *edge = out.back();
    out.pop_back();
    return weight;
  }

  void add_edges(int from, const std::vector<Edge>& edges, double share) {
    std::vector<Edge>& out = nodes_[from].out;
    for (std::size_t i = 0; i < out.size(); ++i) place_[out[i].square] = static_cast<int>(i);
    for (const Edge& edge : edges) {
      if (place_[edge.square] != absent) {
        out[place_[edge.square]].weight += share * edge.weight;
      } else if (edge.square != from) {
        out.push_back({edge.square, share * edge.weight});
        nodes_[edge.square].sources.push_back(from);
        ++nodes_[edge.square].sources_left;
      }
    }
    for (const Edge& edge : out) place_[edge.square] = absent;
    effort_ += static_cast<std::int64_t>(out.size());
  }

  std::vector<Node> nodes_;
  std::vector<int> place_;  // of each square among the edges being added to
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  int remaining_ = 0;
  std::int64_t effort_ = 0;
};

// Solves the factored system, or with the edges swapped its transpose.
std::vector<double> substitute(const std::vector<Pivot>& pivots, std::vector<double> values,
                               std::vector<Edge> Pivot::*forward, std::vector<Edge> Pivot::*backward) {
  for (double& value : values) value *= die_faces;
  for (const Pivot& pivot : pivots) {
    const double passed_on = values[pivot.square] / pivot.leaving;
    for (const Edge& edge : pivot.*forward) values[edge.square] += edge.weight * passed_on;
  }
  std::vector<double> solution(values.size());
  for (auto pivot = pivots.rbegin(); pivot != pivots.rend(); ++pivot) {
    double sum = values[pivot->square];
    for (const Edge& edge : (*pivot).*backward) sum += edge.weight * solution[edge.square];
    solution[pivot->square] = sum / pivot->leaving;
  }
  return solution;
}

}  // namespace

std::optional<Elimination> Elimination::of(const Chain& chain, std::int64_t most_effort, const Work& work) {
  constexpr std::int64_t effort_between_reports = 10'000'000;
  Graph graph(chain);
  Elimination result;
  for (std::int64_t next_report = effort_between_reports; graph.remaining() > 0;) {
    const int square = graph.cheapest();
    // A low estimate of what is left: costs rise until all the squares are linked, and only then fall.
    if (graph.effort() + graph.cost(square) * graph.remaining() / 3 > most_effort) return std::nullopt;
    result.pivots_.push_back(graph.remove(square));
    if (graph.effort() < next_report) continue;
    next_report += effort_between_reports;
    const double share = static_cast<double>(graph.effort()) / static_cast<double>(most_effort);
    if (!work.progress(std::min(share, 1.0))) throw Interrupted();
  }
  return result;
}

std::vector<double> Elimination::expected_sums(std::vector<double> costs) const {
  return substitute(pivots_, std::move(costs), &Pivot::in, &Pivot::out);
}

std::vector<double> Elimination::visits(const Chain& chain) const {
  std::vector<double> at_start(chain.goal());
  at_start[chain.start()] = 1;
  return substitute(pivots_, std::move(at_start), &Pivot::out, &Pivot::in);
}

}  // namespace recreo::snakes
