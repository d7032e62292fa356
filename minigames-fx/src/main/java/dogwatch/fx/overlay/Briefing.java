package dogwatch.fx.overlay;

import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.sim.engine.Game;
import dogwatch.styles.Look;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows a match's briefing, which is a demonstration if the game has one and otherwise a card. */
final class Briefing {
    private final Look look;
    private @Nullable DemoBriefing demo;

    Briefing(Look look) {
        this.look = look;
    }

    @SuppressWarnings("unchecked") // the view is the one that draws this game
    <A, V> void show(OverlayFrame frame, MatchFacts facts, GameView<A, V> view, BriefingCard.Choices choices) {
        Optional<Demo<A, V>> shown = view.demo();
        if (shown.isPresent()) {
            DemoPlayer<?, A, V> player = new DemoPlayer<>(look, (Game<?, A, V>) facts.game(), view, shown.get());
            demo = new DemoBriefing(look, facts, view, player, frame.game().name(), choices);
            frame.showCard(demo, demo.beginButton());
        } else {
            BriefingCard card = new BriefingCard(look, facts, view, frame.briefingTitle(), choices);
            frame.showCard(card, card.beginButton());
        }
    }

    /** Draws a frame of the demonstration, and returns whether there is one. There is one FXGL world, so the match's own board must wait until it has ended. */
    boolean playDemo(long nanos) {
        if (demo != null) {
            demo.frame(nanos);
        }
        return demo != null;
    }

    void toggleDemo() {
        if (demo != null) {
            demo.togglePause();
        }
    }

    void endDemo() {
        if (demo != null) {
            demo.close();
            demo = null;
        }
    }
}
