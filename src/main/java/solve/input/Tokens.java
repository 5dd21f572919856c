package solve.input;

/** What the {@link Lexer} splits text into, whatever language it is in. */
interface Tokens {
  /** What stands between strings and brackets, with plain spaces and ASCII punctuation. */
  void text(String text, Place place);

  void string(Quoted string);

  void open(char bracket, Place place);

  void close(char bracket, Place place);

  void endOfLine();
}
