package solve.input.uses;

import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Node;
import solve.input.tree.Passage;
import solve.input.tree.Released;

/** Lines that would have changed a puzzle which, in a long text, has already been answered. */
public final class FarUses {
  private FarUses() {}

  /** The fault of the first that changes a released variable or gives it a num, or null. */
  public static Fault first(Passage passage, Names names, Dialect dialect) {
    Released released = passage.context().released();
    for (int index = 0; index < passage.size() && !released.names().isEmpty(); index++) {
      Node word = passage.node(index);
      boolean unexplained = word.isWord() && names.meaning(word) == null && !word.next().isSign();
      if (unexplained && released.has(Names.variable(word)) && matters(word, names, dialect)) {
        return word.place()
            .fault(
                Faults.quoted(Names.variable(word))
                    + " was given its value too far above for a text this long;"
                    + " keep each grid next to the lines that use it");
      }
    }
    return null;
  }

  private static boolean matters(Node word, Names names, Dialect dialect) {
    boolean name = !word.startsWithDigit() && !word.next().is("(");
    boolean solved = dialect.needsNum() && name && Names.solverCallAround(word).exists();
    return solved || Uses.isChanged(word, names);
  }
}
