package solve.input.uses;

import java.util.List;
import solve.input.grids.Candidate;
import solve.input.text.Fault;
import solve.input.tree.Item;

/**
 * A grid, and what the code around it does with it.
 *
 * @param arguments each argument of {@code solution} or {@code ballGame} that is this grid
 * @param passedWith the arguments that other calls pass along with its name
 * @param change why the grid is not as it is written, or null
 */
public record Use(Candidate candidate, List<Item> arguments, List<Item> passedWith, Fault change) {}
