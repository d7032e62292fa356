package dogwatch.app.http.page;

import dogwatch.app.page.view.PageAction;
import org.jspecify.annotations.Nullable;

/** The messages that pass between a page and its host, apart from its views and actions. */
public final class PageCalls {
    public static final String ROOT = "/api/console/page";

    private PageCalls() {}

    /** A ship that asks for no code needs none here. */
    public record Join(@Nullable String code, String name) {}

    /** Sent each time that a page connects, with the word for the seat that it last had. */
    public record Arrival(@Nullable String seat) {}

    /**
     * The reply to an arrival.
     *
     * @param build differs from the page's own when the host has been restarted, and the page must load itself again
     * @param notice why the player is not back in their seat; empty if they are, or had none
     */
    public record Welcome(String build, String notice) {}

    /** The body of a press. */
    public record Pressed(PageAction action) {}
}
