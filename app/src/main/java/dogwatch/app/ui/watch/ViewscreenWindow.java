package dogwatch.app.ui.watch;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.OpeningSize;
import dogwatch.app.ui.window.WindowKeys;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.ShipView;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.viewscreen.CampaignViewscreen;
import dogwatch.stations.viewscreen.Viewscreen;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Sprites;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.viewmodels.campaign.Voting;
import dogwatch.viewmodels.phones.PhoneSeats;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The viewscreen in a window of its own, which opens on the second monitor when there is one. */
@Singleton
public final class ViewscreenWindow {
    private static final double SHARE_OF_SCREEN = 0.6;
    private static final double LEAST_WIDTH = 480;
    private static final double LEAST_HEIGHT = 270;

    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final ScenarioPictures pictures;
    private @Nullable Stage stage;
    private @Nullable Viewscreen view;
    private @Nullable Sprites sprites;
    private @Nullable ShipView latest;
    private @Nullable AuthorPictures latestPictures;
    private @Nullable CampaignViewscreen chart;
    private Optional<Campaign> betweenLegs = Optional.empty();
    private Voting voting = Voting.ALONE;
    private Optional<PhoneSeats> phones = Optional.empty();
    private Runnable rebuild = () -> {};
    private Subscription theme = Subscription.EMPTY;
    private Subscription openingSize = Subscription.EMPTY;

    @Inject
    ViewscreenWindow(Console console, Look look, FrameClock clock, ScenarioPictures pictures) {
        this.pictures = pictures;
        this.console = console;
        this.look = look;
        this.clock = clock;
    }

    public void toggle(ShipConnection connection, ShipView ship) {
        if (stage == null) {
            show(connection, ship);
            open();
        } else {
            close();
        }
    }

    /** Shows the ship, on a fresh viewscreen if another watch has begun. */
    public void show(ShipConnection connection, ShipView ship) {
        latestPictures = pictures.of(connection, ship.watchId());
        boolean anotherWatch = latest == null || !latest.watchId().equals(ship.watchId());
        latest = ship;
        if (view != null && anotherWatch) {
            rebuild.run();
        } else if (view != null) {
            invitePhones();
            view.show(ship);
        }
    }

    /** Shows the chart in place of the ship, for as long as a campaign is open and on no leg. */
    public void showCampaign(Optional<CampaignView> campaign, Voting next) {
        boolean wasBetweenLegs = betweenLegs.isPresent();
        betweenLegs = campaign.map(CampaignView::campaign).filter(open -> open.stage() != Campaign.Stage.ON_A_LEG);
        voting = next;
        if (view != null && wasBetweenLegs != betweenLegs.isPresent()) {
            rebuild.run();
        } else if (chart != null && betweenLegs.isPresent()) {
            chart.show(betweenLegs.get(), voting);
        }
    }

    /** Says how phones can join, or that they cannot. */
    public void showPhones(Optional<PhoneSeats> next) {
        phones = next;
        invitePhones();
    }

    private void invitePhones() {
        if (phones.isPresent() && view != null) {
            view.showPhones(phones.get());
        }
        if (phones.isPresent() && chart != null) {
            chart.showPhones(phones.get(), requireNonNull(latest).state());
        }
    }

    /** Marks the picture as out of date while the link is down. */
    public void showLink(boolean up) {
        if (view != null) {
            view.showLink(up);
        }
    }

    /** Returns whether all the window's art is ready. */
    public boolean baked() {
        return sprites == null || sprites.idle();
    }

    /** Returns the window, or empty while it is closed. */
    public Optional<Stage> window() {
        return Optional.ofNullable(stage);
    }

    /** Gives the window another size, if it is open. */
    public void resize(double width, double height) {
        openingSize.unsubscribe();
        if (stage != null) {
            stage.setWidth(width);
            stage.setHeight(height);
        }
    }

    public void close() {
        theme.unsubscribe();
        Stage open = stage;
        stage = null;
        view = null;
        chart = null;
        if (open != null) {
            // Removing the picture from its scene stops its animation.
            open.getScene().setRoot(new Pane());
            open.hide();
        }
    }

    private void open() {
        // Sprites are baked for one scale, and this window has its own.
        if (sprites == null) {
            sprites = new Sprites(look.palette());
        }
        Look own = look.withSprites(sprites);
        own.sprites().setPalette(look.palette());
        StackPane holder = new StackPane();
        holder.setMinSize(0, 0);
        rebuild = () -> {
            view = new Viewscreen(own, clock, requireNonNull(latestPictures));
            holder.getChildren().setAll(view);
            chart = null;
            if (betweenLegs.isPresent()) {
                chart = new CampaignViewscreen(own, clock);
                chart.show(betweenLegs.get(), voting);
                holder.getChildren().setAll(chart);
            }
            invitePhones();
            view.show(requireNonNull(latest));
        };
        Scene scene = new Scene(
                new ScaledRoot(holder, own.sprites()),
                ScaledRoot.WIDTH * SHARE_OF_SCREEN,
                ScaledRoot.HEIGHT * SHARE_OF_SCREEN,
                look.color(Tone.GROUND));
        theme = Theme.apply(scene, look)
                .and(look.preferences().map(Preferences::colours).subscribe((before, after) -> {
                    own.sprites().setPalette(look.palette());
                    rebuild.run();
                }));
        Stage window = new Stage();
        window.setScene(scene);
        window.setTitle(look.text("viewscreen.title"));
        window.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        window.setMinWidth(LEAST_WIDTH);
        window.setMinHeight(LEAST_HEIGHT);
        window.setOnCloseRequest(event -> close());
        scene.setOnKeyPressed(event -> {
            if (look.bindings().is(event, KeyControl.VIEWSCREEN)
                    || look.bindings().is(event, KeyControl.BACK)) {
                close();
            }
        });
        WindowKeys.install(window, look.bindings(), key -> false, () -> console.openManual(scene));
        place(window);
        stage = window;
        rebuild.run();
        openingSize = OpeningSize.hold(window);
        window.show();
    }

    private void place(Stage window) {
        Window main = console.scene().getWindow();
        List<Screen> taken = Screen.getScreensForRectangle(
                main.getX() + main.getWidth() / 2, main.getY() + main.getHeight() / 2, 1, 1);
        Optional<Screen> other = Screen.getScreens().stream()
                .filter(screen -> !taken.contains(screen))
                .findFirst();
        Rectangle2D area = other.orElse(Screen.getPrimary()).getVisualBounds();
        double width = area.getWidth() * (other.isPresent() ? 1 : SHARE_OF_SCREEN);
        window.setX(area.getMinX());
        window.setY(area.getMinY());
        window.setWidth(width);
        window.setHeight(Math.min(area.getHeight(), width * ScaledRoot.HEIGHT / ScaledRoot.WIDTH));
    }
}
