package solve.stress.language;

import java.util.Optional;
import solve.stress.process.ProcessSolution;
import solve.support.SolveException;

/**
 * A source file that is ready to be tested.
 *
 * @param errorIfItPasses present if a part of a maze file was set aside. The rest may still show a
 *     bug, but it cannot show that the file as saved is right.
 */
public record BuiltSolution(ProcessSolution solution, Optional<SolveException> errorIfItPasses) {}
