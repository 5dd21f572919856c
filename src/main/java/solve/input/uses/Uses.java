package solve.input.uses;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.input.grids.Candidate;
import solve.input.grids.Changes;
import solve.input.grids.Site;
import solve.input.names.Assignments;
import solve.input.names.Binding;
import solve.input.names.Names;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Item;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/** Follows the names of lists: into the solver's calls, into other calls, and into changes. */
public final class Uses {
  private static final int LONGEST_CHAIN = 3;
  private static final int LONGEST_VALUE = 64;

  /** What has been seen of one named list. */
  private static final class Seen {
    private final List<Item> arguments = new ArrayList<>();
    private final List<Item> passedWith = new ArrayList<>();
    private Fault change;
  }

  private final Passage passage;
  private final Names names;
  private final Map<Binding, Seen> lists = new HashMap<>();

  /**
   * The lists whose name no other has. A constant or a field may be used outside its rough scope.
   */
  private final Map<String, Seen> byName = new HashMap<>();

  private Uses(Passage passage, Names names) {
    this.passage = passage;
    this.names = names;
  }

  public static List<Use> of(List<Candidate> candidates, Passage passage, Names names) {
    Uses uses = new Uses(passage, names);
    for (Candidate candidate : candidates) {
      if (!candidate.isRows() && candidate.site().isAssigned()) {
        Seen seen = new Seen();
        String name = candidate.variable();
        uses.lists.put(candidate.site().binding(), seen);
        uses.byName.put(name, uses.byName.containsKey(name) ? null : seen);
      }
    }
    if (!uses.lists.isEmpty()) {
      uses.follow();
    }
    List<Use> result = new ArrayList<>(candidates.size());
    for (Candidate candidate : candidates) {
      Site site = candidate.site();
      Seen seen = site == null ? null : uses.lists.get(site.binding());
      if (site != null && site.call().exists()) {
        result.add(new Use(candidate, List.of(Item.around(site.outer())), List.of(), null));
      } else if (seen != null) {
        result.add(new Use(candidate, seen.arguments, seen.passedWith, seen.change));
      } else {
        result.add(new Use(candidate, List.of(), List.of(), null));
      }
    }
    return result;
  }

  private void follow() {
    for (int index = 0; index < passage.size(); index++) {
      Node word = passage.node(index);
      Binding other = names.bindingOf(word);
      if (other != null && other.assigns() && !lists.containsKey(other)) {
        byName.replace(Names.variable(other.name()), null);
      }
      Binding meaning = names.meaning(word);
      Seen seen = lists.get(meaning);
      if (seen == null && meaning != null && storesCells(word)) {
        seen = listIn(Item.from(meaning.value()), LONGEST_CHAIN);
      }
      if (seen != null && seen.change == null && isChanged(word, names)) {
        seen.change = Faults.computed(word.place());
      }
      Item item = seen == null ? null : Item.around(word);
      if (item != null && word.parent().is("(") && item.value().isOneWord()) {
        addOtherArguments(item, seen);
      }
    }
    for (Node call : names.solverCalls()) {
      for (Item item = Item.from(call.first()); item.exists(); item = item.after()) {
        Seen seen = listIn(item.value(), LONGEST_CHAIN);
        if (seen != null) {
          seen.arguments.add(item);
        }
      }
    }
  }

  /** In {@code play(4, plate)} the 4 may be a num; in {@code roll(plate, 0, 1)} neither is. */
  private static void addOtherArguments(Item list, Seen seen) {
    Item before = list.before();
    Item after = list.after();
    Item other = before.exists() ? before : after;
    if (before.exists() != after.exists() && !before.before().exists() && !after.after().exists()) {
      seen.passedWith.add(other);
    }
  }

  /** The list that a value is made from, as {@code list(plate)} is, if there is one. */
  private Seen listIn(Item value, int chain) {
    int end = Math.min(value.last().endIndex(), value.first().index() + LONGEST_VALUE);
    for (int index = value.first().index(); index < end && value.exists(); index++) {
      Node word = passage.node(index);
      Binding binding = names.meaning(word);
      // len(data) is a number, and data[0] a row.
      if (!word.isWord() || isMeasured(word)) {
        continue;
      }
      Seen seen = binding == null ? byName.get(Names.variable(word)) : lists.get(binding);
      seen =
          seen == null && binding != null && chain > 0
              ? listIn(Item.from(binding.value()), chain - 1)
              : seen;
      if (seen != null) {
        Node change = changeOf(word, value);
        seen.change =
            seen.change == null && change.exists() ? Faults.computed(change.place()) : seen.change;
        return seen;
      }
    }
    return null;
  }

  /** How a value that is made from a list's name differs from that list, if it does. */
  private static Node changeOf(Node word, Item value) {
    Node holder = word.parent();
    boolean inside = holder != value.first().parent() && holder.is("[");
    if (Changes.isChange(word)
        || (inside
            && (Item.around(word).after().exists() || Item.around(word).before().exists()))) {
      return word;
    }
    Node change = Changes.around(word, word);
    return !change.exists() && inside ? Changes.within(holder, Node.NONE) : change;
  }

  /** {@code name[...][...] = 'O'} */
  private static boolean storesCells(Node word) {
    Node after = word.next();
    while (after.is("[")) {
      after = after.next();
    }
    return word.next().is("[") && after.is("=") && after.next().isCells();
  }

  private static boolean isMeasured(Node word) {
    Set<String> measures = Set.of("len", "length", "size", "count", "shape", "sizeof");
    Node after = word.next();
    boolean indexed =
        after.is("[")
            && after.touchesPrevious()
            && after.first() == after.last()
            && !after.first().isMark();
    return indexed
        || measures.contains(word.shortName())
        || measures.contains(word.parent().callee());
  }

  /** Whether a list's name is added to here, or stored into at a fixed place. */
  static boolean isChanged(Node word, Names names) {
    Node after = word.next();
    boolean indexed = false;
    for (; after.is("[") && after.touchesPrevious(); after = after.next()) {
      if (!Item.from(after.first()).isNumeric()) {
        return false;
      }
      indexed = true;
    }
    if (after.is("+=")
        || after.is("*=")
        || (after.is("<<") && word.startsLine())
        || (indexed && word.previous().is("del"))
        || (indexed && after.is("=") && !Assignments.isDeclared(word))) {
      return true;
    }
    Node method = indexed ? after : word;
    boolean called = Changes.isChange(method) && method.text().contains(".");
    boolean fixed =
        !method.shortName().startsWith("set") || method.next().first().startsWithDigit();
    return (called && fixed && Changes.isInPlace(method))
        || (!indexed && isReassigned(word, names));
  }

  /** {@code data = data + ...} and {@code data = append(data, ...)} */
  private static boolean isReassigned(Node word, Names names) {
    boolean argument = Changes.isChange(word.parent().previous());
    Binding target = names.bindingOf(argument ? word.parent().previous() : word);
    return target != null
        && names.meaning(target.name()) == names.meaning(word)
        && (argument || Changes.isChange(word) || Changes.around(word, word).exists());
  }
}
