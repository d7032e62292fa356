package dogwatch.app.page.view;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a phone's page shows. The page draws it as it is, and sends back the action of whatever is pressed.
 *
 * @param screen names the screen. When it changes, the page goes to the first tab
 * @param seat the word for the player's seat, by which the page asks for it again after an interruption
 * @param banner the one line that stays in view on every tab
 * @param invitation a card that lies over the screen until it is answered
 * @param menu what the page's menu offers, apart from its own settings
 */
@RecordBuilder
public record PageView(
        String screen,
        @Nullable String seat,
        Header header,
        @Nullable Banner banner,
        @Nullable Card invitation,
        List<Tab> tabs,
        List<Press> menu,
        @Nullable Cue cue)
        implements PageViewBuilder.With {
    public static PageView of(String screen, Header header, List<Tab> tabs) {
        return new PageView(screen, null, header, null, null, tabs, List.of(), null);
    }
}
