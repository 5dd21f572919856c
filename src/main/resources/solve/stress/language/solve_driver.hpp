// Calls the judge's function of a solution for each puzzle. The solution follows, then SOLVE_MAIN
// with its call. SOLVE_STACK_MB is the megabytes of stack, or 0 for the default.
// It keeps to what C++14 compilers take, as a solution may need that standard.
#include <pthread.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace solve_driver {

using Number = int;
using Rows = std::vector<std::string>;

// Members of 100 MB are common, and calloc does not touch them. But its zeroes hide a member that
// a constructor leaves unset, so the sanitized build starts from garbage, as `new T()` does there.
template <class T>
T* create() {
  void* memory = std::calloc(1, sizeof(T));
#ifdef SOLVE_SANITIZED
  if (sizeof(T) <= 1 << 20) return new (__builtin_memset(memory, 0xbe, sizeof(T))) T();
#endif
  return new (memory) T;
}

template <class T>
struct Fresh {
  T* object = create<T>();
  T* operator->() { return object; }
  ~Fresh() {
    object->~T();
    std::free(object);
  }
};

// What the judges take for a result. Only a maze may also come as cells.
struct Points {
  static constexpr bool takes_cells = false;

  template <class Result>
  static constexpr bool fits = std::is_same<Result, std::vector<std::vector<int>>>::value;

  static void print(std::FILE* out, const std::vector<std::vector<int>>& points) {
    std::fputs("[", out);
    for (const std::vector<int>& point : points) {
      std::fputs(&point == points.data() ? "[" : ",[", out);
      for (const int& number : point) std::fprintf(out, &number == point.data() ? "%d" : ",%d", number);
      std::fputs("]", out);
    }
    std::fputs("]", out);
  }
};

struct Count {
  static constexpr bool takes_cells = true;

  template <class Result>
  static constexpr bool fits = std::is_integral<Result>::value && !std::is_same<Result, bool>::value;

  static void print(std::FILE* out, long long count) { std::fprintf(out, "%lld", count); }
};

template <class Cell>
std::vector<std::vector<Cell>> cells(const Rows& rows) {
  std::vector<std::vector<Cell>> grid;
  for (const std::string& row : rows) {
    grid.emplace_back();
    for (char cell : row) grid.back().push_back(Cell{cell});
  }
  return grid;
}

template <class Call, class Grid, class = void>
constexpr bool takes = false;

template <class Call, class Grid>
constexpr bool takes<Call, Grid, decltype(void(Call()(nullptr, std::declval<Grid&>())))> = true;

// The rows in whichever form the function takes.
template <class Call, std::enable_if_t<takes<Call, Rows> || !Call::Result::takes_cells, bool> = true>
Rows grid_for(const Rows& rows) {
  return rows;
}

template <class Call, std::enable_if_t<!takes<Call, Rows> && Call::Result::takes_cells, bool> = true>
auto grid_for(const Rows& rows) {
  return cells<std::conditional_t<takes<Call, std::vector<Rows>>, std::string, char>>(rows);
}

inline std::string line_of(std::FILE* in) {
  std::string line;
  for (int c = std::getc(in); c != '\n' && c != EOF; c = std::getc(in)) line += static_cast<char>(c);
  return line;
}

template <class Call>
void* call_for_each(void*) {
  std::FILE* puzzles = std::fopen("../solve.puzzles", "r");
  std::FILE* answers = std::fopen("../solve.answers", "a");
  std::fputs("ready\n", answers);
  std::fflush(answers);
  for (std::string header = line_of(puzzles); !header.empty(); header = line_of(puzzles)) {
    char* rest = &header[0];
    Rows rows(std::strtoul(rest, &rest, 10));
    std::vector<Number> numbers;
    while (*rest != '\0') numbers.push_back(static_cast<Number>(std::strtol(rest, &rest, 10)));
    for (std::string& row : rows) row = line_of(puzzles);
    auto grid = grid_for<Call>(rows);
    auto start = std::chrono::steady_clock::now();
    auto answer = Call()(numbers.data(), grid);
    // Clang spells out the condition before the message, so it has a short name.
    constexpr bool fits = Call::Result::template fits<decltype(answer)>;
    static_assert(fits, "its result is not of the judge's type");
    Count::print(answers, (std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1));
    std::fputs(" ", answers);
    Call::Result::print(answers, answer);
    std::fputs("\n", answers);
    std::fflush(answers);
  }
  return nullptr;
}

// Local arrays may be as large as members, whatever the size of the board.
template <class Call>
int run() {
  const std::size_t asked = std::strtoul(std::getenv("SOLVE_STACK_MB"), nullptr, 10);
  const std::size_t megabytes = asked == 0 ? 8 : 256 + asked;
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, megabytes << 20U);
  pthread_t thread;
  return pthread_create(&thread, &attributes, call_for_each<Call>, nullptr) != 0 ||
         pthread_join(thread, nullptr) != 0;
}

}  // namespace solve_driver

// The solution's own main is never called. Being inline, it is not even linked.
#ifdef SOLVE_MAIN_ASIDE
#define main(...) inline own_main(__VA_ARGS__)
#endif

// It names no built-in type, since a solution may have defined int as a macro. If the call were
// inlined, a large local array could overflow the stack before the driver has written "ready".
#define SOLVE_MAIN(SolveResult, ...)                                            \
  struct SolveCall {                                                            \
    using Result = SolveResult;                                                 \
    template <class SolveGrid>                                                  \
    __attribute__((noinline))                                                   \
    auto operator()(solve_driver::Number* solve_numbers, SolveGrid& solve_grid) \
        -> std::decay_t<decltype(__VA_ARGS__)> {                                \
      return __VA_ARGS__;                                                       \
    }                                                                           \
  };                                                                            \
  solve_driver::Number main() { return solve_driver::run<SolveCall>(); }
