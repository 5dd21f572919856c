package solve.input.numbers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.input.grids.Candidate;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
import solve.input.names.Scope;
import solve.input.tree.Item;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Role;
import solve.input.uses.Use;

/** Rule 7: the numbers near a plate that no plate has taken, and that could as well be its num. */
final class Rivals {
  private final List<Use> uses;
  private final Names names;
  private final Set<Binding> claimed;

  /** Per scope: how many of its numbers stand too early for the grids still to come. */
  private final Map<Scope, Integer> passed = new HashMap<>();

  Rivals(List<Use> uses, Names names, Set<Binding> claimed) {
    this.uses = uses;
    this.names = names;
    this.claimed = claimed;
  }

  /** The rivals of a grid, some of them null. Grids must be asked for in order. */
  List<Numeral> of(int grid, PassedNumbers arguments) {
    Use use = uses.get(grid);
    Candidate plate = use.candidate();
    List<Numeral> rivals = new ArrayList<>();
    boolean numBefore = false;
    if (!plate.isRows()) {
      Item item = plate.site().item();
      numBefore = arguments.before(item).num() != null;
      rivals.add(arguments.beside(item, numBefore));
    }
    for (Item argument : use.passedWith()) {
      rivals.add(arguments.rival(argument));
    }
    // A number above the rows and another below: the first may be a count of cases.
    List<Numeral> below =
        plate.header().loneNum() ? Numeral.onLine(plate.last().next()) : List.of();
    if (below.size() == 1 && grid == uses.size() - 1) {
      rivals.add(below.get(0));
    }
    if (!numBefore) {
      addStatements(grid, rivals);
    }
    return rivals;
  }

  /** Those from the line above its header on, up to the next grid if there is none. */
  private void addStatements(int grid, List<Numeral> rivals) {
    Candidate plate = uses.get(grid).candidate();
    Node first = plate.header().first().exists() ? plate.header().first() : plate.first();
    long lastLine = grid == uses.size() - 1 ? Long.MAX_VALUE : plate.last().endLine();
    Scope scope = names.scopeOf(plate.first());
    List<Binding> numbers = scope.numbers();
    int next = passed.getOrDefault(scope, 0);
    for (; next < numbers.size() && numbers.get(next).name().line() <= lastLine; next++) {
      Binding binding = numbers.get(next);
      if (binding.name().line() >= first.line() - 1
          && Role.named(binding.name()) == Role.NUM
          && (binding.style() == Style.STATEMENT || isOnLinesOf(plate, binding))
          && binding.number().isDigits()
          && !claimed.contains(binding)) {
        rivals.add(binding.number());
      }
    }
    passed.put(scope, next);
  }

  /** Elsewhere a num that prose only mentions is no rival. */
  private static boolean isOnLinesOf(Candidate plate, Binding binding) {
    long line = binding.name().line();
    return line >= plate.first().line() && line <= plate.last().endLine();
  }
}
