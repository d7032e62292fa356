package dogwatch.stations.watch;

import dogwatch.sim.contract.Lists;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.input.HeldKeys;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;

/** Routes the watch screen's keys: first to the seat's panel, and then to the rest of the screen. */
final class WatchKeys {
    private final KeyBindings bindings;
    private final HeldKeys keys;
    private final Supplier<StationPanel> panel;
    private final BooleanSupplier cardHasFocus;
    private final Predicate<KeyControl> press;
    private final Consumer<KeyControl> panelUsed;

    private WatchKeys(
            Node screen,
            KeyBindings bindings,
            Supplier<StationPanel> panel,
            BooleanSupplier cardHasFocus,
            Predicate<KeyControl> press,
            Consumer<KeyControl> panelUsed) {
        this.panelUsed = panelUsed;
        this.bindings = bindings;
        this.panel = panel;
        this.cardHasFocus = cardHasFocus;
        this.press = press;
        keys = new HeldKeys(screen, bindings);
    }

    /** The predicate handles a key that the panel does not want, and says whether it had a use for it. The consumer hears of those that the panel took. */
    static void install(
            Node screen,
            KeyBindings bindings,
            Supplier<StationPanel> panel,
            BooleanSupplier cardHasFocus,
            Predicate<KeyControl> press,
            Consumer<KeyControl> panelUsed) {
        WatchKeys router = new WatchKeys(screen, bindings, panel, cardHasFocus, press, panelUsed);
        screen.addEventFilter(KeyEvent.KEY_PRESSED, router::sendKeyToPanel);
        screen.setOnKeyPressed(router::onKey);
    }
    /** Passes a key to the panel. This is a filter, as a focused card button would consume the arrows and Space. */
    private void sendKeyToPanel(KeyEvent event) {
        // Back must always open the menu, whatever else its key is bound to.
        if (bindings.is(event, KeyControl.BACK)) {
            return;
        }
        // A gamepad's Confirm is also its Action, and is meant for a card or a refit while one has the focus.
        if (cardHasFocus.getAsBoolean() && bindings.is(event, KeyControl.CONFIRM)) {
            return;
        }
        boolean fine = keys.holding(KeyControl.FINE);
        for (KeyControl control : controls(event)) {
            if (!meantForTheSystem(event, fine) && panel.get().press(control, fine)) {
                panelUsed.accept(control);
                event.consume();
                return;
            }
        }
    }

    /** Returns whether this is a system shortcut such as Ctrl+W or Alt+F, unless the Fine key is held. */
    private static boolean meantForTheSystem(KeyEvent event, boolean fine) {
        return !fine && !event.getCode().isModifierKey() && (event.isShortcutDown() || event.isAltDown());
    }

    private List<KeyControl> controls(KeyEvent event) {
        return Lists.without(bindings.controls(event), control -> keys.repeating() && !control.repeats());
    }

    /** Runs one control for a key. If a player has bound an answer's or a refit's key to something else as well, that wins. */
    private void onKey(KeyEvent event) {
        List<KeyControl> answersLast = controls(event).stream()
                .sorted(Comparator.comparing(
                        control -> KeyControl.ANSWERS.contains(control) || KeyControl.REFITS.contains(control)))
                .toList();
        for (KeyControl control : answersLast) {
            if (press.test(control)) {
                return;
            }
        }
    }
}
