package solve.stress.language;

/** What {@code --as} asks to be tested, in place of a choice by the file's text and a trial run. */
public enum TestAs {
  FUNCTION,
  PROGRAM
}
