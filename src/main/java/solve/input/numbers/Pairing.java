package solve.input.numbers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
import solve.input.names.Scope;
import solve.input.text.Fault;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Role;
import solve.input.tree.Side;
import solve.input.uses.Use;

/**
 * Gives the grids that still lack a number the ones that are named around them. In each scope,
 * names on a grid's own line count first, then other statements, and last what prose mentions.
 */
final class Pairing {
  private final Role role;
  private final List<Use> uses;
  private final Names names;

  /** The bindings that a call or a grid has taken. All pairings share it. */
  private final Set<Binding> claimed;

  /** By the index of a grid: its binding, or why it can have none. At most one is set. */
  private final Binding[] found;

  private final Fault[] faults;

  /** Per scope: its bindings of this role that no call has used. */
  private final Map<Scope, List<Binding>> free = new HashMap<>();

  /**
   * The side of the statements at the top level, which an earlier part of the text may have set.
   */
  private Side topSide;

  Pairing(Role role, List<Use> uses, Names names, Set<Binding> claimed, Side topSide) {
    this.role = role;
    this.uses = uses;
    this.names = names;
    this.claimed = claimed;
    this.topSide = topSide;
    found = new Binding[uses.size()];
    faults = new Fault[uses.size()];
  }

  /** Pairs the grids that have these indexes with bindings of one style. */
  void pair(List<Integer> lacking, Style style, boolean wholeText) {
    for (Map.Entry<Scope, List<Integer>> group : byScope(lacking).entrySet()) {
      List<Binding> all = bindings(group.getKey());
      pairOnLines(all, group.getValue());
      List<Integer> rest = unpaired(group.getValue());
      List<Binding> others = unclaimed(all, style);
      if (!rest.isEmpty() && !others.isEmpty()) {
        Alternation turns = new Alternation(others, rest, uses);
        boolean top = group.getKey() == names.topScope();
        if (!top || keepsTopSide(turns.side())) {
          pair(turns, wholeText || !top);
        }
      }
    }
  }

  /** Each grid under the nearest scope around it that has any bindings. */
  private Map<Scope, List<Integer>> byScope(List<Integer> grids) {
    Map<Scope, List<Integer>> groups = new LinkedHashMap<>();
    for (int grid : grids) {
      Scope scope = names.scopeOf(first(grid));
      while (scope != null && bindings(scope).isEmpty()) {
        scope = scope.parent();
      }
      if (scope != null) {
        groups.putIfAbsent(scope, new ArrayList<>());
        groups.get(scope).add(grid);
      }
    }
    return groups;
  }

  private boolean keepsTopSide(Side side) {
    topSide = topSide == Side.UNKNOWN ? side : topSide;
    return topSide == side;
  }

  /** A statement that no grid has taken stands before any grid that is still to come. */
  Side topSide() {
    boolean spare = !unclaimed(bindings(names.topScope()), Style.STATEMENT).isEmpty();
    return topSide == Side.UNKNOWN && spare ? Side.BEFORE : topSide;
  }

  private List<Binding> bindings(Scope scope) {
    List<Binding> bindings = scope.numbers().isEmpty() ? List.of() : free.get(scope);
    if (bindings == null) {
      bindings = new ArrayList<>();
      for (Binding binding : scope.numbers()) {
        // A size is only a check, so a counter or a calculation by that name is passed over.
        boolean counts = role == Role.NUM || binding.number().value() > 0;
        if (counts && Role.named(binding.name()) == role && !claimed.contains(binding)) {
          bindings.add(binding);
        }
      }
      free.put(scope, bindings);
    }
    return bindings;
  }

  private List<Binding> unclaimed(List<Binding> all, Style style) {
    List<Binding> bindings = new ArrayList<>();
    for (Binding binding : all) {
      if (!claimed.contains(binding) && binding.style() == style) {
        bindings.add(binding);
      }
    }
    return bindings;
  }

  List<Integer> unpaired(List<Integer> grids) {
    List<Integer> rest = new ArrayList<>();
    for (int grid : grids) {
      if (found[grid] == null && faults[grid] == null) {
        rest.add(grid);
      }
    }
    return rest;
  }

  /** Takes the grids that share lines together, with the bindings on those lines. */
  private void pairOnLines(List<Binding> bindings, List<Integer> grids) {
    int next = 0;
    for (int from = 0; from < grids.size(); ) {
      int to = from + 1;
      while (to < grids.size() && first(grids.get(to)).line() == endLine(grids.get(to - 1))) {
        to++;
      }
      while (next < bindings.size()
          && bindings.get(next).name().line() < first(grids.get(from)).line()) {
        next++;
      }
      int start = next;
      while (next < bindings.size()
          && bindings.get(next).name().line() <= endLine(grids.get(to - 1))) {
        next++;
      }
      if (start < next) {
        pair(new Alternation(bindings.subList(start, next), grids.subList(from, to), uses), true);
      }
      from = to;
    }
  }

  private void pair(Alternation turns, boolean whole) {
    for (int grid : turns.grids()) {
      boolean shared = role == Role.NUM && turns.isFieldAround(grid);
      found[grid] = nearest(shared ? turns.bindings() : turns.own(grid), turns.side());
    }
    if (turns.side() == Side.AFTER && found[turns.lastGrid()] == null) {
      // grid, num, grid
      giveUp(turns.grids(), turns.bindings().get(0));
    }
    for (int grid : turns.possibleLastGrids(whole)) {
      // num, grid, num, grid, num
      if (turns.side() == Side.BEFORE && isRival(turns.after(grid), found[grid])) {
        giveUp(turns.grids(), turns.after(grid).get(0));
        return;
      }
    }
  }

  private boolean isRival(List<Binding> spare, Binding own) {
    return role == Role.NUM
        && !spare.isEmpty()
        && spare.get(0).number().isDigits()
        && (own == null || own.number().value() != spare.get(0).number().value());
  }

  /** Claims a grid's own bindings, and gives the one next to it, or null. */
  private Binding nearest(List<Binding> own, Side side) {
    if (own.isEmpty()) {
      return null;
    }
    Binding nearest = own.get(side == Side.BEFORE ? own.size() - 1 : 0);
    Numeral number = nearest.number();
    for (Binding other : own) {
      number = putsInDoubt(other, nearest, side) ? number.or(other.number()) : number;
      claimed.add(other);
    }
    return nearest.with(nearest.style(), number);
  }

  /** Before a grid, a statement overrides those further up. After it, none overrides another. */
  private static boolean putsInDoubt(Binding other, Binding nearest, Side side) {
    if (side == Side.AFTER) {
      return other.number().isDigits();
    }
    return nearest.style() == Style.MENTION || other.name().line() >= nearest.name().line() - 1;
  }

  private void giveUp(List<Integer> grids, Binding culprit) {
    for (int grid : grids) {
      found[grid] = null;
      if (role == Role.NUM && grids.size() > 1) {
        faults[grid] =
            culprit
                .number()
                .place()
                .fault(
                    "this num could belong to the plate before it or the one after it;"
                        + " give each plate its own, or pass --num N");
      }
    }
  }

  private Node first(int grid) {
    return uses.get(grid).candidate().first();
  }

  private long endLine(int grid) {
    return uses.get(grid).candidate().last().endLine();
  }

  /** The binding that a grid was given, or null. */
  Binding binding(int grid) {
    return found[grid];
  }

  Fault fault(int grid) {
    return faults[grid];
  }
}
