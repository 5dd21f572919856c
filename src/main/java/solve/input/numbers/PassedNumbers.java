package solve.input.numbers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solve.input.names.Binding;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.tree.Item;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Role;
import solve.input.uses.Use;

/** The numbers that are passed along with a grid. */
final class PassedNumbers {
  private final Names names;
  private final Dialect dialect;

  /** The assignments whose names have been used as numbers. */
  private final Set<Binding> claimed;

  PassedNumbers(Names names, Dialect dialect, Set<Binding> claimed) {
    this.names = names;
    this.dialect = dialect;
    this.claimed = claimed;
  }

  /** What the other arguments of {@code solution} or {@code ballGame} give, by name or in order. */
  Given ofSolver(Item grid) {
    Given given = Given.NONE;
    List<Item> unnamed = new ArrayList<>();
    for (Item item = Item.from(grid.first().parent().first()); item.exists(); item = item.after()) {
      if (item.first() == grid.first()) {
        continue;
      }
      if (!item.isNamed()) {
        // In C the sizes of the arrays follow the plate.
        boolean surplus =
            dialect.takesNum() && !unnamed.isEmpty() && item.first().index() > grid.first().index();
        unnamed.addAll(surplus ? List.of() : List.of(item));
      } else if (Role.named(item.first()) != null) {
        given = given.with(Role.named(item.first()), number(item.value()));
      }
    }
    if (dialect.takesNum()) {
      return unnamed.isEmpty() ? given : given.orElse(new Given(only(unnamed), null, null));
    }
    return unnamed.size() < 2
        ? given
        : new Given(null, number(unnamed.get(0)), number(unnamed.get(1)));
  }

  private Numeral only(List<Item> arguments) {
    Item first = arguments.get(0);
    // A name that this text does not explain may still be the num that it gives elsewhere.
    boolean unexplained = first.isOneWord() && names.meaning(first.first()) == null;
    if (unexplained && Role.named(first.first()) == Role.NUM) {
      return null;
    }
    Numeral num = number(first);
    for (Item other : arguments) {
      num = other.isNumeric() ? num.or(number(other)) : num;
    }
    return num;
  }

  /** What the arguments just before a list give, in any other call or bracket. */
  Given before(Item list) {
    Item last = list.before();
    if (!list.first().parent().exists() || list.isNamed()) {
      return Given.NONE;
    }
    Item other = last.before();
    if (!dialect.takesNum()) {
      return last.isNumeric() && other.isNumeric()
          ? new Given(null, number(other), number(last))
          : Given.NONE;
    }
    boolean namesNum = last.isOneWord() && Role.named(last.first()) == Role.NUM;
    if (!last.isNumeric() && !(namesNum && names.meaning(last.first()) != null)) {
      return Given.NONE;
    }
    return new Given(number(last).or(other.isNumeric() ? number(other) : null), null, null);
  }

  /** The number that stands beside a list and could be taken for its num, or null. */
  Numeral beside(Item list, boolean numBefore) {
    Item before = list.before();
    Item after = list.after();
    // In [4, first, 5, second] the 5 is the next list's.
    if (after.isNumeric()
        && !after.after().last().first().isString()
        && list.first().parent().exists()) {
      return number(after);
    }
    boolean name =
        before.isOneWord() && list.first().parent().is("(") && Role.named(before.first()) == null;
    return !numBefore && (before.isNumeric() || name) ? number(before) : null;
  }

  /** The number that another call passes with a list's name, if it could be a num; else null. */
  Numeral rival(Item argument) {
    Item value = argument.value();
    boolean namesNum = Role.named(argument.first()) == Role.NUM;
    if (argument.isNamed() && !namesNum) {
      return null;
    }
    Binding meaning = value.isOneWord() ? names.meaning(value.first()) : null;
    if (meaning != null && (meaning.number().isDigits() || namesNum)) {
      return meaning.number();
    }
    return value.isNumeric() ? number(value) : null;
  }

  /** A num in digits that the solver is given for a plate that is not in the text, or null. */
  Numeral ofOtherPlates(List<Use> uses) {
    Set<Node> known = new HashSet<>();
    for (Use use : uses) {
      for (Item argument : use.arguments()) {
        known.add(argument.first().parent());
      }
    }
    Numeral num = null;
    for (Node call : names.solverCalls()) {
      Numeral given = known.contains(call) ? null : rival(Item.from(call.first()));
      num = given == null || !given.isDigits() ? num : num == null ? given : num.or(given);
    }
    return num;
  }

  /** Digits, or a name that was given digits; anything else is unclear. */
  private Numeral number(Item argument) {
    Node first = argument.first();
    Binding meaning =
        argument.isOneWord() && !first.text().endsWith(".") ? names.meaning(first) : null;
    if (meaning != null && first.shortName().equals(meaning.name().shortName())) {
      claimed.add(meaning);
      return meaning.number();
    }
    return argument.first() == argument.last() && !first.isBracket()
        ? new Numeral(first.text(), first.place())
        : Numeral.unclear(argument.spelled(), first.place());
  }
}
