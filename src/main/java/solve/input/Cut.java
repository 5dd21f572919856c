package solve.input;

import solve.input.account.Verdict;
import solve.input.tree.Context;

/**
 * A piece off the front of the pending text.
 *
 * @param length how many statements it takes
 * @param next the context of the text after it
 */
record Cut(int length, Verdict verdict, Context next) {}
