package dogwatch.app.ui.offwatch;

import dogwatch.sim.offwatch.model.Gym;
import dogwatch.sim.offwatch.model.Trophy;
import dogwatch.sim.port.DeckView;
import dogwatch.stations.offwatch.LedgerText;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;

/** Lists the trophies and gym standings for a game on the deck. */
final class TrophyList {
    private static final int PLACES_SHOWN = 5;

    private final Look look;
    private final DeckView view;

    TrophyList(Look look, DeckView view) {
        this.look = look;
        this.view = view;
    }

    /** Returns a short note to show under the game's picture, or an empty string. */
    String note(String game) {
        if (view.life().openActivity(view.console(), game).isPresent()) {
            return look.text("deck.is_waiting");
        }
        return view.life().gym().standings(game).stream()
                .filter(form -> form.who().equals(view.who(false)))
                .findFirst()
                .map(form -> look.text("deck.form", form.won(), form.lost()))
                .orElse("");
    }

    List<Node> rows(String game) {
        Stream<String> trophies = view.life().trophies().stream()
                .filter(trophy -> trophy.game().equals(game))
                .sorted(Comparator.comparingInt(Trophy::difficulty))
                .map(trophy -> look.text("deck.trophy", trophy.difficulty(), trophy.score()));
        return Stream.concat(trophies, standings(game))
                .<Node>map(words -> Boxes.row(Boxes.GAP, Icon.STAR.node(Tone.YELLOW), Type.BODY.label(words)))
                .toList();
    }

    private Stream<String> standings(String game) {
        List<Gym.Form> table = view.life().gym().standings(game);
        LedgerText names = new LedgerText(look.texts(), view.console());
        return table.stream()
                .limit(PLACES_SHOWN)
                .map(form -> look.text(
                        "deck.standing", table.indexOf(form) + 1, names.name(form.who()), form.won(), form.lost()));
    }
}
