package solve.input.numbers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solve.input.grids.Candidate;
import solve.input.grids.Header;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.tree.Context;
import solve.input.tree.Item;
import solve.input.tree.Numeral;
import solve.input.tree.Passage;
import solve.input.tree.Role;
import solve.input.tree.Side;
import solve.input.uses.Use;

/** Rules 6 and 7: gives each grid its numbers, from the first source that has them. */
public final class Numbering {
  private final List<Use> uses;
  private final Names names;
  private final Dialect dialect;

  /** The named numbers that a call or a grid has taken. */
  private final Set<Binding> claimed = new HashSet<>();

  private final PassedNumbers arguments;

  /** Per grid: what each of the solver's calls gives it. */
  private final List<List<Given>> calls = new ArrayList<>();

  /** Per grid: what the other sources have given it so far. */
  private final Given[] givens;

  /** Per grid: why no named num can be its own, or null. */
  private final Fault[] doubts;

  private final List<Numbered> outcomes = new ArrayList<>();

  /** Where the nums at the top level stand. */
  private Side side = Side.UNKNOWN;

  private Numbering(List<Use> uses, Names names, Dialect dialect) {
    this.uses = uses;
    this.names = names;
    this.dialect = dialect;
    arguments = new PassedNumbers(names, dialect, claimed);
    givens = new Given[uses.size()];
    doubts = new Fault[uses.size()];
  }

  public static Numbering of(List<Use> uses, Names names, Passage passage, Dialect dialect) {
    Numbering numbering = new Numbering(uses, names, dialect);
    for (int grid = 0; grid < uses.size(); grid++) {
      numbering.takeUnnamed(grid);
    }
    numbering.takeSizes();
    if (dialect.needsNum()) {
      numbering.takeNums(passage.context(), passage.isUncut());
      numbering.weighRivals();
    }
    for (int grid = 0; grid < uses.size(); grid++) {
      numbering.conclude(grid);
    }
    return numbering;
  }

  /** The first two sources: the call that holds or names a grid, then the lines above it. */
  private void takeUnnamed(int grid) {
    Use use = uses.get(grid);
    Candidate candidate = use.candidate();
    List<Given> fromCalls = new ArrayList<>(0);
    for (Item argument : use.arguments()) {
      fromCalls.add(arguments.ofSolver(argument));
    }
    calls.add(fromCalls);
    Header header = candidate.header();
    Given above = new Given(header.num(), header.rows(), header.cols());
    boolean held = !candidate.isRows() && !candidate.site().call().exists();
    givens[grid] = held ? arguments.before(candidate.site().item()).orElse(above) : above;
  }

  private boolean hasNumFromCall(int grid) {
    for (Given call : calls.get(grid)) {
      if (call.num() == null) {
        return false;
      }
    }
    return !calls.get(grid).isEmpty();
  }

  private void takeSizes() {
    List<Integer> lacking = new ArrayList<>();
    for (int grid = 0; grid < uses.size(); grid++) {
      if (givens[grid].cols() == null
          && (calls.get(grid).isEmpty() || !calls.get(grid).get(0).hasSize())) {
        lacking.add(grid);
      }
    }
    Pairing rows = new Pairing(Role.ROWS, uses, names, claimed, Side.UNKNOWN);
    Pairing cols = new Pairing(Role.COLS, uses, names, claimed, Side.UNKNOWN);
    rows.pair(lacking, Style.STATEMENT, true);
    cols.pair(lacking, Style.STATEMENT, true);
    for (int grid : lacking) {
      Binding height = rows.binding(grid);
      Binding width = cols.binding(grid);
      if (givens[grid].rows() == null && isSize(height, width)) {
        givens[grid] = givens[grid].with(Role.ROWS, height.number());
      }
      if (isSize(width, height)) {
        givens[grid] = givens[grid].with(Role.COLS, width.number());
      }
    }
  }

  /** Beside a plate, an N without an M may stand for anything. Either binding may be null. */
  private boolean isSize(Binding side, Binding otherSide) {
    return side != null
        && (!dialect.takesNum() || otherSide != null || side.name().text().length() > 1);
  }

  private void takeNums(Context context, boolean uncut) {
    List<Integer> lacking = new ArrayList<>();
    for (int grid = 0; grid < uses.size(); grid++) {
      if (!hasNumFromCall(grid) && givens[grid].num() == null) {
        lacking.add(grid);
      }
    }
    Pairing nums = new Pairing(Role.NUM, uses, names, claimed, context.released().side());
    nums.pair(lacking, Style.STATEMENT, uncut);
    side = nums.topSide();
    // What prose mentions counts only where no plate has a num from anywhere else.
    if (!context.hasPuzzle() && nums.unpaired(lacking).size() == uses.size()) {
      nums.pair(lacking, Style.MENTION, uncut);
    }
    Numeral elsewhere = arguments.ofOtherPlates(uses);
    for (int grid : lacking) {
      Binding binding = nums.binding(grid);
      doubts[grid] = nums.fault(grid);
      givens[grid] =
          givens[grid].with(Role.NUM, binding == null ? null : binding.number().or(elsewhere));
    }
  }

  private void weighRivals() {
    Rivals rivals = new Rivals(uses, names, claimed);
    for (int grid = 0; grid < uses.size(); grid++) {
      if (!hasNumFromCall(grid)) {
        for (Numeral rival : rivals.of(grid, arguments)) {
          givens[grid] = givens[grid].against(rival);
        }
      }
    }
  }

  /** Adds a puzzle for each different num that the grid is solved with. */
  private void conclude(int grid) {
    Use use = uses.get(grid);
    Candidate candidate = use.candidate();
    Fault fault = candidate.fault() == null ? use.change() : candidate.fault();
    if (fault != null || doubts[grid] != null) {
      outcomes.add(Numbered.faulty(candidate, fault == null ? doubts[grid] : fault, fault == null));
      return;
    }
    if (calls.get(grid).isEmpty()) {
      outcomes.add(Numbered.of(candidate, givens[grid], dialect));
      return;
    }
    int first = outcomes.size();
    Set<Long> nums = new HashSet<>();
    for (Given call : calls.get(grid)) {
      Numbered outcome = Numbered.of(candidate, call.orElse(givens[grid]), dialect);
      if (outcome.fault() != null) {
        // A size that is wrong in any call is wrong for them all.
        outcomes.add(outcome.aboutNum() ? outcomes.size() : first, outcome);
        return;
      }
      if (nums.add(outcome.puzzle().num())) {
        outcomes.add(outcome);
      }
    }
  }

  /** A puzzle or a fault for each grid, in reading order. */
  public List<Numbered> outcomes() {
    return outcomes;
  }

  /** Whether a named number has been given to a grid. */
  public boolean isClaimed(Binding binding) {
    return claimed.contains(binding);
  }

  public Side side() {
    return side;
  }

  public Names names() {
    return names;
  }
}
