package dogwatch.app.manual;

/**
 * A place in the manual.
 *
 * @param page the path of a page in a checkout, such as {@code docs/ship.md}
 * @param anchor the id of a heading, or empty for the top of the page
 */
public record Place(String page, String anchor) {

    /** Reads a place that is written as {@code PAGE} or {@code PAGE#ANCHOR}. */
    public static Place of(String written) {
        String[] parts = written.split("#", 2);
        return new Place(parts[0], parts.length > 1 ? parts[1] : "");
    }

    @Override
    public String toString() {
        return anchor.isEmpty() ? page : page + "#" + anchor;
    }
}
