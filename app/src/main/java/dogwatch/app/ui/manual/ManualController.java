package dogwatch.app.ui.manual;

import static java.util.Objects.requireNonNullElseGet;

import dogwatch.app.manual.Manual;
import dogwatch.app.manual.Place;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Help;
import dogwatch.fx.overlay.Overlay;
import dogwatch.styles.Look;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import javafx.scene.Scene;

/** Opens the manual over the console, and holds any game still until it is closed. */
@Singleton
public final class ManualController implements Help {

    private final Console console;
    private final Look look;
    private final Overlay overlay;
    private final FrameClock clock;
    private final CardPrinter cards;

    /** The manual is parsed when it is first opened, and again only after a change of the keys on its cards. */
    private Map<Keymap, Manual> loaded = Map.of();

    @Inject
    ManualController(Console console, Look look, Overlay overlay, FrameClock clock, CardPrinter cards) {
        this.console = console;
        this.look = look.withTextsOf(Manual.class);
        this.overlay = overlay;
        this.clock = clock;
        this.cards = cards;
    }

    @Override
    public void explain(Scene scene) {
        overlay.pause();
        Manual manual = manual();
        Place place = overlay.game()
                .filter(game -> scene.equals(console.scene()))
                .map(game -> ScreenPages.of(game, manual))
                .or(() -> ScreenPages.of(scene.getRoot()))
                .orElse(ScreenPages.USUAL);
        ManualScreen screen = new ManualScreen(look, manual, place, () -> cards.print(manual), console::stopReading);
        console.read(screen, screen::press);
        console.scene().getWindow().requestFocus();
        // A game can start by itself, as when the window gets the focus back or a game master ends a pause.
        clock.animate(screen, seconds -> overlay.pause());
    }

    private Manual manual() {
        Keymap keys = look.preferences().get().keys();
        Manual manual = requireNonNullElseGet(loaded.get(keys), () -> Manual.load(keys));
        loaded = Map.of(keys, manual);
        return manual;
    }
}
