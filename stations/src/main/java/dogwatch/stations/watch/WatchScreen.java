package dogwatch.stations.watch;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.stations.cards.CardColumn;
import dogwatch.stations.cards.RepairOffers;
import dogwatch.stations.cards.UnansweredCards;
import dogwatch.stations.command.CommandPanel;
import dogwatch.stations.engineering.EngineeringPanel;
import dogwatch.stations.kit.RefitRack;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.lifesupport.LifeSupportPanel;
import dogwatch.stations.sensors.SensorsPanel;
import dogwatch.stations.story.StoryLines;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.HeldKeys;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.Renderer;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.CacheHint;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The screen during a watch: the status strip, one station's panel, its tasks and the log. */
public final class WatchScreen extends BorderPane {
    private static final double SHAKE = 6;
    private static final double SHAKE_SECONDS = 0.2;
    private static final int SHAKES = 3;
    private static final long SIDE_LINE_LINGERS_MILLIS = 4000;
    private static final PseudoClass PAUSED = PseudoClass.getPseudoClass("paused");

    private final Look look;
    private final String player;
    private final StationActions actions;
    private final BannerText bannerText;
    private final StatusStrip strip;
    private final StationTabs tabs;
    private final Button objectives;
    private final Banner banner;
    private final RefitRack refits;
    private final CardColumn cards;
    private final Label fed = Boxes.unsqueezed(Type.NOTE.label("", Tone.GOOD));
    private final Button repair;
    private final LogPanel log;
    private final StoryLines lines = new StoryLines();
    private final StoryCards story;
    private final SideColumn side;
    private final StackPane bay = Boxes.growing(new StackPane());
    private final Map<Station, StationPanel> instruments = new EnumMap<>(Station.class);
    private final HeldKeys keys;
    private final VBox view = new VBox();
    private final HBox body;
    private final PaceSign paceSign;
    private final BottomBar bar;
    private ShipPace pace = ShipPace.NORMAL;

    /** The ship as it was given, which may hold the whole story. Nothing is drawn from it. */
    private ShipView given;

    /** The ship as the station in view may know it. */
    private ShipView ship;

    private Station station;

    /** Whether the station in view has been requested and not yet granted. */
    private boolean awaiting;

    private double shaking;

    /** The screen shows the given station until the player takes another. */
    public WatchScreen(
            Look shared, FrameClock clock, ShipView first, String player, Station station, StationActions actions) {
        this.look =
                shared.withSprites(shared.sprites().magnified(shared.zoom())).withTextsOf(WatchScreen.class);
        this.player = player;
        this.station = station;
        this.actions = actions;
        given = first;
        ship = first.forCrewAt(station);
        keys = new HeldKeys(this, look.bindings());
        bannerText = new BannerText(look.texts());
        strip = new StatusStrip(look);
        tabs = new StationTabs(look, this::goTo);
        banner = new Banner(look, actions.pictures());
        paceSign = new PaceSign(look);
        bar = new BottomBar(look, actions);
        cards = new CardColumn(
                look,
                player,
                actions,
                new CardColumn.Screen(this::goTo, goal -> panel().point(goal), this::requestFocus));
        repair = Boxes.unsqueezed(Boxes.styled(Buttons.plain(look, "watch-repair", "", this::offerRepair), "dense"));
        repair.setFocusTraversable(false);
        repair.setMaxHeight(Double.MAX_VALUE);
        log = new LogPanel(look);
        story = new StoryCards(look, actions.pictures(), actions::showObjectives);
        refits = new RefitRack(look, SideColumn.WIDTH, actions::send, () -> panel().aim(), this::requestFocus);
        side = new SideColumn(refits, cards, story, log);
        log.show(ship.state().log());
        objectives = Boxes.growing(Buttons.plain(look, "show-objectives", "", actions::showObjectives));
        objectives.setFocusTraversable(false);
        objectives.getStyleClass().add("beside-tabs");
        fed.setId("fed");
        fed.setMaxHeight(Double.MAX_VALUE);
        bay.setMinSize(0, 0);

        HBox headline = new HBox(Boxes.GAP, paceSign, Boxes.growing(banner), fed, repair);
        // A long line on the banner hangs over the panel.
        headline.setViewOrder(-1);
        VBox main = Boxes.growing(
                new VBox(Boxes.GAP, Boxes.row(Boxes.GAP, Boxes.unsqueezed(tabs), objectives), headline, bay));

        body = Boxes.growing(new HBox(Boxes.WIDE, main, side));
        body.setPadding(new Insets(Boxes.WIDE, Boxes.MARGIN, Boxes.GAP, Boxes.MARGIN));
        body.setMinHeight(0);
        setId("watch");
        body.getStyleClass().add("watch-body");
        view.getChildren().addAll(body, bar);
        view.setMinHeight(0);
        setTop(strip.scaled());
        setCenter(ZoomPane.magnifying(look, view));
        // The ship's hum is silenced while a game or a prompt covers the screen.
        disabledProperty().addListener((property, was, disabled) -> hum());
        sceneProperty().addListener((property, before, scene) -> hum());
        addEventFilter(KeyEvent.KEY_PRESSED, this::sendKeyToPanel);
        setOnKeyPressed(this::onKey);
        clock.animate(this, this::animate);
        showStation();
    }

    public Station station() {
        return station;
    }

    /** Returns the picture that this screen showed last, however long ago. */
    public Optional<ShipEvent.PictureShown> latestPicture() {
        return lines.latestPicture();
    }

    public void show(ShipView next) {
        given = next;
        awaiting &= next.state().post(station).player() == null;
        Station held = awaiting
                ? station
                : next.state().postOf(player).map(CrewPost::station).orElse(station);
        if (held != station) {
            station = held;
            showStation();
            requestFocus();
            return;
        }
        ship = next.forCrewAt(station);
        ShipState state = ship.state().seenFrom(station);
        strip.show(state);
        tabs.show(state, station);
        showStory(state);
        panel().show(state);
        refits.show(state, station);
        side.showCards(ship, station);
        showRepair(new RepairOffers(station, state));
        showMeal(state.postOf(player).map(CrewPost::relief).orElse(0.0));
        showObjectives(state);
        showBar();
        List<ShipEvent> fresh =
                log.show(state.log()).stream().map(ShipState.LogEntry::event).toList();
        strip.signal(state, station);
        hum();
        if (!look.reducedMotion()
                && fresh.stream().anyMatch(event -> event instanceof ShipEvent.Struck struck && struck.blunted() < 1)) {
            shaking = SHAKE_SECONDS;
        }
    }

    /** Notes what has happened while a game hides the screen, so that it is not announced late. This draws nothing. */
    public void showHidden(ShipView next) {
        given = next;
        ship = next.forCrewAt(station);
        lines.hear(ship.state(), false);
        log.show(ship.state().log());
        strip.signal(ship.state(), station);
    }

    private void showStory(ShipState state) {
        lines.hear(state, !isDisabled());
        BannerText.Item headline = bannerText.headline(state, station, lines);
        banner.show(headline);
        story.show(
                headline.kind() == BannerText.Kind.WARNING ? lines.line(SIDE_LINE_LINGERS_MILLIS) : Optional.empty(),
                lines.picture(),
                !UnansweredCards.decisionsAt(station, state).isEmpty());
    }

    public void showPace(ShipPace next) {
        pace = next;
        paceSign.show(next);
        body.pseudoClassStateChanged(PAUSED, next == ShipPace.PAUSED);
        showBar();
        hum();
    }

    /** Says why fast-forward has stopped. */
    public void showStopped(Interruption reason) {
        paceSign.showStopped(reason);
    }

    private void showRepair(RepairOffers offers) {
        boolean damaged = !offers.damaged().isEmpty();
        Boxes.show(repair, !offers.systems().isEmpty());
        repair.setText(damaged ? look.withKey("watch.repair", KeyControl.REPAIR) : look.text("watch.no_repair"));
        repair.setDisable(!damaged);
    }

    private void showMeal(double relief) {
        Boxes.show(fed, Texts.percent(relief) > 0);
        fed.setText(look.text("watch.fed", Texts.percent(relief)));
    }

    private void offerRepair() {
        cards.offerRepair();
        side.showCards(ship, station);
    }

    private void showBar() {
        bar.show(pace, actions.solo(), ShipSimulation.quiet(ship.state()));
    }

    private void hum() {
        boolean silent = getScene() == null || isDisabled() || pace == ShipPace.PAUSED;
        look.mixer().setHum(silent ? Drone.SILENT : ShipHum.of(ship.state()));
    }

    private void showObjectives(ShipState state) {
        List<Objective> all = state.objectives();
        String words = all.isEmpty()
                ? look.text("briefing")
                : look.text(
                        "objectives", all.stream().filter(state.progress()::met).count(), all.size());
        objectives.setText(look.text("with_key", words, look.keyName(KeyControl.OBJECTIVES)));
        objectives.setVisible(
                !all.isEmpty() || !state.scenario().script().briefing().isEmpty());
    }

    private void animate(double seconds) {
        panel().animate(seconds);
        refits.animate(seconds);
        paceSign.animate(seconds);
        if (shaking > 0) {
            shaking = Math.max(0, shaking - seconds);
            double shift = SHAKE * Math.sin(2 * Math.PI * SHAKES * shaking / SHAKE_SECONDS);
            // In software rendering a whole panel takes three frames to paint, so shaking it would stutter.
            List<Node> shaken = Renderer.software() ? List.of(getTop(), banner) : List.of(bay);
            for (Node part : shaken) {
                part.setCacheHint(CacheHint.SPEED);
                part.setCache(shaking > 0 && Renderer.software());
                part.setTranslateX(shift);
            }
        }
    }

    /** Switches station. A free station is shown at once, so that the very next key press reaches it. */
    private void goTo(Station next) {
        look.play(Sounds.PRESS);
        actions.send(new CrewCommand.TakeStation(player, next));
        CrewPost post = ship.state().post(next);
        if (post.open(ship.state().now()) && (post.player() == null || player.equals(post.player()))) {
            awaiting = post.player() == null;
            station = next;
        }
        showStation();
        requestFocus();
    }

    private void showStation() {
        Tone.of(station).on(body);
        bay.getChildren().setAll(panel());
        bar.showHints(panel().hints());
        lines.keepOnlyThoseFor(station);
        log.keepOnlyThoseFor(station);
        show(given);
    }

    private StationPanel panel() {
        return instruments.computeIfAbsent(station, wanted -> switch (wanted) {
            case ENGINEERING -> new EngineeringPanel(look, actions::send);
            case SENSORS -> new SensorsPanel(look, actions::send);
            case LIFE_SUPPORT -> new LifeSupportPanel(look, actions::send);
            case COMMAND -> new CommandPanel(look, actions::send);
        });
    }

    /** Passes a key to the panel. This is a filter, as a focused card button would consume the arrows and Space. */
    private void sendKeyToPanel(KeyEvent event) {
        // Back must always open the menu, whatever else its key is bound to.
        if (look.bindings().is(event, KeyControl.BACK)) {
            return;
        }
        // A gamepad's Confirm is also its Action, and is meant for a card or a refit while one has the focus.
        if ((cards.isFocusWithin() || refits.isFocusWithin()) && look.bindings().is(event, KeyControl.CONFIRM)) {
            return;
        }
        boolean fine = keys.holding(KeyControl.FINE);
        for (KeyControl control : controls(event)) {
            if (!meantForTheSystem(event, fine) && panel().press(control, fine)) {
                panel().selection()
                        .filter(picked ->
                                KeyControl.ARROWS.contains(control) || KeyControl.SECOND_ARROWS.contains(control))
                        .ifPresent(ZoomPane::reveal);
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
        return Lists.without(look.bindings().controls(event), control -> keys.repeating() && !control.repeats());
    }

    /** Runs one control for a key. If a player has bound an answer's or a refit's key to something else as well, that wins. */
    private void onKey(KeyEvent event) {
        List<KeyControl> answersLast = controls(event).stream()
                .sorted(Comparator.comparing(
                        control -> KeyControl.ANSWERS.contains(control) || KeyControl.REFITS.contains(control)))
                .toList();
        for (KeyControl control : answersLast) {
            if (press(control)) {
                return;
            }
        }
    }

    private boolean press(KeyControl control) {
        switch (control) {
            case REPAIR -> repair.fire();
            case SKIP_AHEAD -> actions.fastForward();
            case OBJECTIVES -> actions.showObjectives();
            case GAME_MASTER -> actions.openMaster();
            case VIEWSCREEN -> actions.toggleViewscreen();
            case PAUSE -> actions.togglePause();
            case BACK -> {
                if (!cards.closeRepair()) {
                    actions.openMenu();
                }
            }
            default -> {
                Optional<Station> tab = Stream.of(Station.values())
                        .filter(other -> KeyControl.of(other) == control)
                        .findFirst();
                tab.ifPresent(this::goTo);
                if (tab.isEmpty() && !cards.press(control) && !refits.press(control)) {
                    return false;
                }
            }
        }
        side.showCards(ship, station);
        return true;
    }
}
