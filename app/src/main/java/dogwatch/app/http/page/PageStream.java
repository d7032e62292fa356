package dogwatch.app.http.page;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.page.PageGames;
import dogwatch.app.page.PageScene;
import dogwatch.app.page.PageScreens;
import dogwatch.app.page.view.PageView;
import io.fabric8.zjsonpatch.DiffFlags;
import io.fabric8.zjsonpatch.JsonDiff;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes one page's views as server-sent events. Each is a JSON Patch to the view before it, and the first begins from an empty object. */
public final class PageStream {
    /** A crew game changes up to sixty times a second, which would only drain a phone's battery. */
    private static final long LEAST_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    /** An empty patch is sent after this long, so that a page can tell a quiet ship from a lost link. */
    private static final long LONGEST_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

    private final PageScreens screens;
    private final Supplier<PageScene> scene;
    private @Nullable PageView lastView;
    private JsonNode lastTree = Json.object();
    private long sentAt = System.nanoTime() - LONGEST_GAP_NANOS;

    public PageStream(PageGames games, Supplier<PageScene> scene) {
        this.screens = new PageScreens(games);
        this.scene = scene;
    }

    /** Returns the next event, or nothing if the view is as it was. */
    public String next() {
        LockSupport.parkNanos(sentAt + LEAST_GAP_NANOS - System.nanoTime());
        PageView view = screens.viewOf(scene.get());
        boolean changed = !view.equals(lastView);
        if (!changed && System.nanoTime() - sentAt < LONGEST_GAP_NANOS) {
            return "";
        }
        JsonNode tree = changed ? screens.inWords(view) : lastTree;
        JsonNode patch = JsonDiff.asJson(lastTree, tree, DiffFlags.dontNormalizeOpIntoMoveAndCopy());
        lastView = view;
        lastTree = tree;
        sentAt = System.nanoTime();
        return "data: " + patch + "\n\n";
    }
}
