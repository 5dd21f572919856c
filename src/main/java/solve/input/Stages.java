package solve.input;

import java.util.List;
import solve.input.account.Account;
import solve.input.account.Ending;
import solve.input.account.Verdict;
import solve.input.grids.Grids;
import solve.input.names.Names;
import solve.input.numbers.Numbering;
import solve.input.text.Dialect;
import solve.input.tree.Context;
import solve.input.tree.Extent;
import solve.input.tree.Passage;
import solve.input.tree.Side;
import solve.input.tree.Statement;
import solve.input.uses.Use;
import solve.input.uses.Uses;

/** Judges statements. Each stage takes what the earlier ones gave, and keeps nothing. */
final class Stages {
  private Stages() {}

  static Verdict judge(
      List<Statement> statements, Context context, Extent extent, Dialect dialect) {
    if (statements.isEmpty()) {
      // Most input ends so, and then loads none of the stages.
      return new Verdict(List.of(), null, Ending.OPEN, null, Side.UNKNOWN);
    }
    Verdict verdict = ShortWay.judge(statements, context, dialect);
    return verdict == null ? judge(new Passage(statements, context, extent), dialect) : verdict;
  }

  static Verdict judge(Passage passage, Dialect dialect) {
    Names names = Names.in(passage);
    Grids grids = Grids.in(passage, names, dialect);
    List<Use> uses = Uses.of(grids.candidates(), passage, names);
    Numbering numbering = Numbering.of(uses, names, passage, dialect);
    return Account.of(passage, grids, numbering, dialect);
  }
}
