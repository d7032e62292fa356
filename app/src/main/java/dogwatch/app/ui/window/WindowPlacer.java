package dogwatch.app.ui.window;

import dogwatch.styles.Look;
import dogwatch.styles.Placement;
import dogwatch.styles.motion.Ease;
import java.util.Comparator;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Places a window according to the settings, and updates the settings when the player moves it. */
public final class WindowPlacer {
    /** The largest share of a monitor that a window takes, which leaves room for its frame. */
    private static final double MOST_OF_MONITOR = 0.9;

    private final Stage stage;
    private final Look look;
    private Placement applied;
    private boolean placing;

    private WindowPlacer(Stage stage, Look look) {
        this.stage = stage;
        this.look = look;
        applied = look.preferences().get().placement();
    }

    /** Starts managing the window's placement. Call before the window is shown. */
    public static void manage(Stage stage, Look look) {
        WindowPlacer placer = new WindowPlacer(stage, look);
        stage.setMinWidth(Placement.LEAST_WIDTH);
        stage.setMinHeight(Placement.LEAST_HEIGHT);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        placer.moveToMonitor();
        placer.applyMode();
        look.preferences().addListener((property, before, chosen) -> placer.follow(chosen.placement()));
        stage.fullScreenProperty().addListener((property, was, is) -> placer.noteMode());
        stage.maximizedProperty().addListener((property, was, is) -> placer.noteMode());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> placer.notePlace());
    }

    /** Returns the monitors: the primary one first, then the rest from left to right. */
    public static List<Screen> monitors() {
        return Screen.getScreens().stream()
                .sorted(Comparator.comparing((Screen screen) -> !screen.equals(Screen.getPrimary()))
                        .thenComparingDouble(screen -> screen.getBounds().getMinX()))
                .toList();
    }

    public static Screen monitor(Placement wanted) {
        List<Screen> all = monitors();
        return all.get(wanted.monitor() <= all.size() ? wanted.monitor() - 1 : 0);
    }

    /** Returns the window's size, including its frame. */
    public static Dimension2D size(Placement wanted, Screen monitor) {
        Rectangle2D area = switch (wanted.mode()) {
            case WINDOWED -> bounds(wanted, List.of(monitor.getVisualBounds()));
            case MAXIMISED -> monitor.getVisualBounds();
            case FULL_SCREEN -> monitor.getBounds();
        };
        return new Dimension2D(area.getWidth(), area.getHeight());
    }

    /** Returns the window's bounds, centred on its monitor, or on the primary one if that is missing. */
    public static Rectangle2D bounds(Placement wanted, List<Rectangle2D> monitors) {
        Rectangle2D area = monitors.get(wanted.monitor() <= monitors.size() ? wanted.monitor() - 1 : 0);
        double width = Math.min(wanted.width(), MOST_OF_MONITOR * area.getWidth());
        double height = Math.min(wanted.height(), MOST_OF_MONITOR * area.getHeight());
        return new Rectangle2D(
                area.getMinX() + (area.getWidth() - width) / 2,
                area.getMinY() + (area.getHeight() - height) / 2,
                width,
                height);
    }

    private void follow(Placement wanted) {
        if (wanted.equals(applied)) {
            return;
        }
        boolean moves = wanted.monitor() != applied.monitor() || wanted.mode() == Placement.Mode.WINDOWED;
        applied = wanted;
        placing = true;
        if (moves) {
            // A window manager will not move a window that fills its monitor.
            stage.setFullScreen(false);
            stage.setMaximized(false);
            onceSettled(() -> {
                moveToMonitor();
                onceSettled(this::applyMode);
            });
        } else {
            applyMode();
        }
    }

    /** Runs the action after a pause, because a window manager loses a request made too soon after another. */
    private static void onceSettled(Runnable next) {
        PauseTransition wait = new PauseTransition(Duration.seconds(Ease.PANEL));
        wait.setOnFinished(event -> next.run());
        wait.play();
    }

    private void moveToMonitor() {
        Rectangle2D place =
                bounds(applied, monitors().stream().map(Screen::getVisualBounds).toList());
        stage.setX(place.getMinX());
        stage.setY(place.getMinY());
        stage.setWidth(place.getWidth());
        stage.setHeight(place.getHeight());
    }

    private void applyMode() {
        placing = true;
        stage.setFullScreen(applied.mode() == Placement.Mode.FULL_SCREEN);
        if (applied.mode() != Placement.Mode.FULL_SCREEN) {
            stage.setMaximized(applied.mode() == Placement.Mode.MAXIMISED);
        }
        placing = false;
    }

    private void noteMode() {
        if (placing || !stage.isShowing() || stage.isIconified()) {
            return;
        }
        Placement.Mode framed = stage.isMaximized() ? Placement.Mode.MAXIMISED : Placement.Mode.WINDOWED;
        keep(applied.withMode(stage.isFullScreen() ? Placement.Mode.FULL_SCREEN : framed));
    }

    /** Stores the window's size and monitor. If the chosen monitor is unplugged, that choice is kept. */
    private void notePlace() {
        List<Screen> all = monitors();
        Placement now = applied.mode() == Placement.Mode.WINDOWED
                ? applied.withSize((int) stage.getWidth(), (int) stage.getHeight())
                : applied;
        keep(Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .filter(screen -> now.monitor() <= all.size())
                .map(screen -> now.withMonitor(all.indexOf(screen) + 1))
                .orElse(now));
    }

    private void keep(Placement now) {
        applied = now;
        look.change(chosen -> chosen.withPlacement(now));
    }
}
