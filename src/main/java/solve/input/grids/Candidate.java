package solve.input.grids;

import solve.grid.Grid;
import solve.input.names.Names;
import solve.input.text.Fault;
import solve.input.text.Place;
import solve.input.tree.Node;

/**
 * What is meant as a grid, sound or not.
 *
 * @param first its bracket, or its first rows
 * @param last its bracket, or its last rows
 * @param site where a list stands; null for rows
 * @param grid null if it has a fault
 */
public record Candidate(Node first, Node last, Site site, Header header, Grid grid, Fault fault) {
  Candidate with(Fault found) {
    return fault != null ? this : new Candidate(first, last, site, header, null, found);
  }

  public Place place() {
    return first.place();
  }

  public boolean isRows() {
    return site == null;
  }

  /** The variable that its list is assigned to, or nothing. */
  public String variable() {
    return !isRows() && site.isAssigned() ? Names.variable(site.binding().name()) : "";
  }

  /** Rows that nothing but the text after them brings to an end. */
  public boolean isUnsizedRows() {
    return isRows() && header.rows() == null;
  }

  /** A list of one row or one column, which might be a row of a larger grid. */
  public boolean isThinList() {
    return !isRows() && grid != null && Math.min(grid.rows(), grid.cols()) == 1;
  }
}
