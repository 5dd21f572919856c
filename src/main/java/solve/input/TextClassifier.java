package solve.input;

import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.rows.RowReader;
import solve.input.source.ParseError;
import solve.input.source.ParseError.Kind;
import solve.input.source.Place;
import solve.input.text.Line;
import solve.input.text.Line.Feature;

/**
 * Decides which kind of text this is, and so which of its grids are puzzles:
 *
 * <ul>
 *   <li>in plain data, every grid;
 *   <li>on a problem page, only the grids of the examples;
 *   <li>in a program, none: the text is refused.
 * </ul>
 *
 * <p>The kind may show only late in the text. So an error among words is deferred to the end, and
 * the remaining lines are skimmed for an {@code Input:} label or for code.
 */
final class TextClassifier {
  private final ReadOptions options;
  private final PuzzleEmitter emitter;
  private final ProgramCheck program = new ProgramCheck();

  /** Pairs the grids and numbers outside any example. */
  private final Pairing outside;

  /** The example that is being read, or null. */
  private Example example;

  private boolean isPage;
  private boolean mayBePageOrProgram;
  private ParseError deferredError;

  /**
   * The error for an example with no grid. It is thrown only if the text turns out to be a page.
   */
  private ParseError emptyExample;

  /** The first grid that was skipped while skimming, or null. */
  private PendingPuzzle firstUnreadGrid;

  TextClassifier(ReadOptions options, PuzzleEmitter emitter) {
    this.options = options;
    this.emitter = emitter;
    outside = new Pairing(options, emitter);
  }

  boolean isInExample() {
    return example != null;
  }

  /** Whether lines are only searched for the next example, and for signs of a program. */
  boolean isSkimming() {
    return example == null && (isPage || deferredError != null);
  }

  private Pairing pairing() {
    return example == null ? outside : example.pairing();
  }

  long declaredRows() {
    return isSkimming() ? RowReader.NO_SIZE : pairing().declaredRows();
  }

  long declaredCols() {
    return pairing().declaredCols();
  }

  void onEmptyLine() {
    if (!isSkimming()) {
      pairing().onEmptyLine();
    }
  }

  /**
   * Receives rows, a table, or one record of a streamed array. A lone JSON object comes through
   * {@link #onLine}.
   *
   * @param couldBeCode whether the grid counts as a list, which is refused in a text with code
   */
  void onGrid(PendingPuzzle puzzle, boolean couldBeCode) {
    if (example != null) {
      startPage();
    } else if (couldBeCode) {
      program.noteList();
      refuseProgram();
    }
    if (!isSkimming()) {
      pairing().onGrid(puzzle);
    } else if (!couldBeCode || puzzle.grid.rows() > 1) {
      skim(puzzle);
    }
  }

  void onLine(Line line) {
    if (example != null && !example.tryAdd(line)) {
      boolean comment = example.inComment();
      endExample();
      if (comment) {
        return;
      }
    }
    if (example == null) {
      mayBePageOrProgram |= line.has(Feature.NOT_PLAIN_DATA) || line.has(Feature.EQUALS_SIGN);
      program.onLine(line);
      refuseProgram();
    } else if (line.has(Feature.BRACKETED_GRID)) {
      ProgramCheck lineCheck = new ProgramCheck();
      lineCheck.onLine(line);
      if (lineCheck.isProgram()) {
        throw lineCheck.error();
      }
      startPage();
    }
    if (isSkimming()) {
      skim(line);
    } else if (options.strict() && line.has(Feature.NOT_PLAIN_DATA)) {
      throw ParseErrors.notPlain(line.place());
    } else if (line.rowAmongWords() != null) {
      onError(ParseErrors.rowAmongWords(line.place(), line.rowAmongWords()));
    } else {
      pairing().onLine(line);
    }
  }

  /** Receives a line with a parse error. The damaged part counts as a list. */
  void onDamagedLine(Line line) {
    mayBePageOrProgram |=
        line.has(Feature.WORDS)
            || line.has(Feature.COMMENT_OR_UNKNOWN_NAME)
            || line.has(Feature.EQUALS_SIGN);
    program.onLine(line);
    program.noteList();
  }

  private void refuseProgram() {
    if (program.isProgram() && !isSkimming()) {
      onError(program.error());
    }
  }

  /** Throws an error, or defers it. Outside the examples of a page, only a fatal error counts. */
  void onError(ParseError error) {
    if (example != null || (error.kind() == Kind.FATAL && isSkimming())) {
      throw error;
    }
    if (isSkimming()) {
      return;
    }
    if (!program.isProgram()) {
      outside.releaseBefore(error.place());
    }
    if (error.kind() == Kind.FATAL || (error.kind() == Kind.HUGE_SIZE && !program.hasCode())) {
      throw error;
    }
    if (emitter.hasEmitted() || !mayBePageOrProgram || options.strict()) {
      throw program.isProgram() ? program.error() : error;
    }
    deferredError = error;
  }

  void startExample(Place label, boolean inComment) {
    endExample();
    example = new Example(new Pairing(options, emitter), label, inComment);
  }

  /** The first example that has a grid makes the text a page. */
  private void startPage() {
    checkNoEmptyExample();
    if (!isPage) {
      isPage = true;
      PendingPuzzle unanswered = outside.firstWideGrid();
      if (unanswered != null) {
        firstUnreadGrid = unanswered;
      }
      remarkOnUnreadGrid();
    }
  }

  private void checkNoEmptyExample() {
    if (emptyExample != null) {
      throw emptyExample;
    }
  }

  void endExample() {
    if (example == null) {
      return;
    }
    emptyExample = ParseError.first(emptyExample, example.missingGrid());
    if (isPage) {
      checkNoEmptyExample();
      example.pairing().finish();
    }
    example = null;
  }

  private void skim(Line line) {
    for (Line.Item item : line.items()) {
      // A call may name a grid of an earlier line.
      if (item instanceof Line.GridItem list && list.puzzle().endLine >= line.place().line()) {
        skim(list.puzzle());
      }
    }
  }

  private void skim(PendingPuzzle puzzle) {
    if (firstUnreadGrid == null && puzzle.grid.cols() > 1) {
      firstUnreadGrid = puzzle;
      remarkOnUnreadGrid();
    }
  }

  /** Remarks on a page's first grid outside its examples. One column may be any list of letters. */
  private void remarkOnUnreadGrid() {
    if (isPage && firstUnreadGrid != null) {
      emitter.remark(
          firstUnreadGrid.place, "this grid was not read, as it is in no Input: example");
    }
  }

  /**
   * Ends the text.
   *
   * @param openComment the start of a block comment that was never closed, or null
   */
  void finish(Place openComment) {
    endExample();
    if (isPage) {
      return;
    }
    if (program.isProgram() || (program.hasCode() && deferredError == null && !outside.hasGrid())) {
      throw program.error();
    }
    if (deferredError != null || openComment != null) {
      throw deferredError == null
          ? openComment.error("this comment is never closed; add */")
          : deferredError;
    }
    outside.finish();
    if (!emitter.hasEmitted()) {
      String message =
          "found no grid; give a row of %s on each line, or a list of quoted rows in brackets";
      throw new Place(1, 1).error(message.formatted(options.alphabet().listed()));
    }
  }
}
