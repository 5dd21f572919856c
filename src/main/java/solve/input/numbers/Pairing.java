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
import solve.input.uses.Use;

/**
 * Gives the grids that still lack a number the ones that are named around them. In each scope,
 * names on a grid's own line count first, then other statements, and last what prose mentions.
 */
final class Pairing {
  private final Role role;
  private final List<Use> uses;
  private final Names names;
  private final Set<Binding> claimed;

  /** By the index of a grid. */
  private final Binding[] found;

  private final Fault[] faults;

  /** Per scope: its bindings of this role that no call has used. */
  private final Map<Scope, List<Binding>> free = new HashMap<>();

  Pairing(Role role, List<Use> uses, Names names, Set<Binding> claimed) {
    this.role = role;
    this.uses = uses;
    this.names = names;
    this.claimed = claimed;
    found = new Binding[uses.size()];
    faults = new Fault[uses.size()];
  }

  /** Pairs the grids with these indexes; mentions count only if {@code mentions} is set. */
  void pair(List<Integer> lacking, boolean mentions) {
    List<Integer> rest = pairInScopes(lacking, false);
    if (mentions && rest.size() == uses.size()) {
      pairInScopes(rest, true);
    }
  }

  private List<Integer> pairInScopes(List<Integer> lacking, boolean mentions) {
    Map<Scope, List<Integer>> groups = new LinkedHashMap<>();
    for (int grid : lacking) {
      Scope scope = names.scopeOf(first(grid));
      while (scope != null && bindings(scope).isEmpty()) {
        scope = scope.parent();
      }
      if (scope != null) {
        groups.putIfAbsent(scope, new ArrayList<>());
        groups.get(scope).add(grid);
      }
    }
    for (Map.Entry<Scope, List<Integer>> group : groups.entrySet()) {
      List<Binding> all = bindings(group.getKey());
      List<Integer> rest = pairOnLines(all, group.getValue());
      if (!rest.isEmpty()) {
        alternate(unclaimed(all, mentions), rest);
      }
    }
    return unpaired(lacking);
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

  private List<Binding> unclaimed(List<Binding> all, boolean mentions) {
    List<Binding> bindings = new ArrayList<>();
    for (Binding binding : all) {
      if (!claimed.contains(binding) && (binding.style() == Style.MENTION) == mentions) {
        bindings.add(binding);
      }
    }
    return bindings;
  }

  private List<Integer> unpaired(List<Integer> grids) {
    List<Integer> rest = new ArrayList<>();
    for (int grid : grids) {
      if (found[grid] == null && faults[grid] == null) {
        rest.add(grid);
      }
    }
    return rest;
  }

  private List<Integer> pairOnLines(List<Binding> bindings, List<Integer> grids) {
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
      alternate(bindings.subList(start, next), grids.subList(from, to));
      from = to;
    }
    return unpaired(grids);
  }

  /** The bindings must all stand before their grids, or all after. */
  private void alternate(List<Binding> bindings, List<Integer> grids) {
    if (bindings.isEmpty()) {
      return;
    }
    boolean before = index(bindings.get(0)) < first(grids.get(0)).index();
    int next = 0;
    for (int grid : grids) {
      // A grid's own bindings are those between it and its neighbour on that side.
      int from = before ? start(grid - 1) : start(grid);
      int to = before ? start(grid) : start(grid + 1);
      while (next < bindings.size() && index(bindings.get(next)) < from) {
        next++;
      }
      int start = next;
      while (next < bindings.size() && index(bindings.get(next)) < to) {
        next++;
      }
      // A field of a class or of a record may serve all the plates in its brackets.
      boolean outside = bindings.get(0).name().parent() != first(grid).parent();
      boolean shared = before && outside && role == Role.NUM && bindings.size() == 1;
      found[grid] = nearest(shared ? bindings : bindings.subList(start, next), before);
    }
    int last = grids.get(grids.size() - 1);
    Binding left =
        next < bindings.size() && index(bindings.get(next)) < start(last + 1)
            ? bindings.get(next)
            : null;
    if (before ? isRival(left, found[last]) && grids.size() > 1 : found[last] == null) {
      giveUp(grids, before ? left : bindings.get(0));
    }
  }

  private boolean isRival(Binding left, Binding own) {
    return role == Role.NUM
        && left != null
        && left.number().isDigits()
        && (own == null || own.number().value() != left.number().value());
  }

  /** The binding next to the grid. Another that touches it, or follows it, puts it in doubt. */
  private Binding nearest(List<Binding> own, boolean before) {
    if (own.isEmpty()) {
      return null;
    }
    Binding nearest = own.get(before ? own.size() - 1 : 0);
    Numeral number = nearest.number();
    for (Binding other : own) {
      boolean touches = other.name().line() >= nearest.name().line() - 1;
      if (before ? touches || nearest.style() == Style.MENTION : other.number().isDigits()) {
        number = number.or(other.number());
      }
      claimed.add(other);
    }
    return number.value() == nearest.number().value()
        ? nearest
        : nearest.with(nearest.style(), number);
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

  private int start(int grid) {
    return grid < 0 ? 0 : grid < uses.size() ? first(grid).index() : Integer.MAX_VALUE;
  }

  private static int index(Binding binding) {
    return binding.name().index();
  }

  /** The binding that a grid was given, or null. */
  Binding binding(int grid) {
    return found[grid];
  }

  Fault fault(int grid) {
    return faults[grid];
  }
}
