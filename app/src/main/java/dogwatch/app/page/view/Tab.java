package dogwatch.app.page.view;

import java.util.List;

/**
 * One page of a screen. A screen with a single tab shows no bar of tabs.
 *
 * @param waiting how many things on it wait for the player
 * @param dock the buttons that stay under the player's thumb while the cards scroll
 */
public record Tab(String id, String title, long waiting, List<Card> cards, List<Press> dock) {
    public static Tab of(String id, String title, List<Card> cards) {
        return new Tab(id, title, 0, cards, List.of());
    }
}
