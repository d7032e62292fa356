package dogwatch.stations.watch;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.cards.CardColumn;
import dogwatch.stations.command.CommandPanel;
import dogwatch.stations.engineering.EngineeringPanel;
import dogwatch.stations.hand.HandPanel;
import dogwatch.stations.kit.RefitRack;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.lifesupport.LifeSupportPanel;
import dogwatch.stations.sensors.SensorsPanel;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import dogwatch.viewmodels.cards.RepairOffers;
import dogwatch.viewmodels.cards.UnansweredCards;
import dogwatch.viewmodels.story.StoryLines;
import dogwatch.viewmodels.watch.BannerText;
import dogwatch.viewmodels.watch.LogText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The screen during a watch: the status strip, one seat's panel, its work and the log. */
public final class WatchScreen extends BorderPane {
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
    private final Map<CrewSeat, StationPanel> instruments = new HashMap<>();

    private final Region body;
    /** Present above 100% UI scale. */
    private final Optional<LargeWatchBody> large;

    private final PaceSign paceSign;
    private final BottomBar bar;
    private final SeatInView inView;
    private final HitShake shake;
    private ShipPace pace = ShipPace.NORMAL;

    /** The ship as it was given, which may hold the whole story. Nothing is drawn from it. */
    private ShipView given;

    /** The ship as the station in view may know it. */
    private ShipView ship;

    /** The screen shows the given seat until the player takes another. */
    public WatchScreen(
            Look shared, FrameClock clock, ShipView first, String player, CrewSeat seat, StationActions actions) {
        this.look = shared.withLargeArt().withTextsOf(BannerText.class);
        this.player = player;
        inView = new SeatInView(player, seat, first.state());
        this.actions = actions;
        given = first;
        ship = first.forCrewAt(seat.station());

        bannerText = new BannerText(look.texts());
        strip = new StatusStrip(look);
        tabs = new StationTabs(look, this::goTo, this::goToAHand);
        banner = new Banner(look, actions.pictures());
        paceSign = new PaceSign(look);
        bar = new BottomBar(look, actions);
        cards = new CardColumn(
                look, player, actions, new CardColumn.Screen(this::goTo, this::point, this::requestFocus));
        repair = Boxes.unsqueezed(Boxes.styled(Buttons.plain(look, "watch-repair", "", this::offerRepair), "dense"));
        repair.setFocusTraversable(false);
        repair.setMaxHeight(Double.MAX_VALUE);
        log = new LogPanel(look);
        story = new StoryCards(look, actions.pictures(), actions::showObjectives);
        refits = new RefitRack(look, SideColumn.WIDTH, actions::send, () -> panel().aim(), this::requestFocus);
        side = new SideColumn(refits, cards, story, log);
        showLog(ship.state());
        objectives = Boxes.growing(Buttons.plain(look, "show-objectives", "", actions::showObjectives));
        objectives.setFocusTraversable(false);
        objectives.getStyleClass().add("beside-tabs");
        fed.setId("fed");
        fed.setMaxHeight(Double.MAX_VALUE);
        bay.setMinSize(0, 0);

        HBox headline = new HBox(Boxes.GAP, paceSign, Boxes.growing(banner), fed, repair);
        // A long line on the banner hangs over the panel.
        headline.setViewOrder(-1);
        Boxes.unsqueezed(tabs);
        if (LargeText.on(look)) {
            bay.setMinHeight(USE_PREF_SIZE);
            large = Optional.of(new LargeWatchBody(
                    look,
                    new LargeWatchBody.Parts(tabs, headline, bay, bar.enlarged(), side, objectives),
                    this::requestFocus));
            body = large.get();
            setCenter(ZoomPane.reflowing(look, body));
        } else {
            large = Optional.empty();
            VBox main = Boxes.growing(new VBox(Boxes.GAP, Boxes.row(Boxes.GAP, tabs, objectives), headline, bay));
            body = Boxes.growing(new HBox(Boxes.WIDE, main, side));
            body.setPadding(new Insets(Boxes.WIDE, Boxes.MARGIN, Boxes.GAP, Boxes.MARGIN));
            VBox view = new VBox(body, bar);
            view.setMinHeight(0);
            setCenter(view);
        }
        body.setMinHeight(0);
        setId("watch");
        body.getStyleClass().add("watch-body");

        setTop(strip.scaled());

        // The ship's hum is silenced while a game or a prompt covers the screen.
        disabledProperty().addListener((property, was, disabled) -> hum());
        sceneProperty().addListener((property, before, scene) -> hum());
        WatchKeys.install(
                this,
                look.bindings(),
                this::panel,
                () -> cards.isFocusWithin() || refits.isFocusWithin(),
                this::press,
                this::showWorked);
        shake = new HitShake(bay, List.of(getTop(), banner));
        clock.animate(this, this::animate);
        showSeat();
    }

    public CrewSeat seat() {
        return inView.seat();
    }

    /** Returns the picture that this screen showed last, however long ago. */
    public Optional<ShipEvent.PictureShown> latestPicture() {
        return lines.latestPicture();
    }

    public void show(ShipView next) {
        given = next;
        if (inView.follow(next.state())) {
            showSeat();
            requestFocus();
            return;
        }
        Station station = seat().station();
        ship = next.forCrewAt(station);
        ShipState state = ship.seenAt(seat()).state();
        strip.show(state);
        tabs.show(state, station);
        showStory(state);
        if (station == null) {
            // A chore is a race against the clock, so it stops with the ship.
            panel().show(
                            pace == ShipPace.PAUSED
                                    ? state.withModeration(state.moderation().withPaused(true))
                                    : state);
            Boxes.show(repair, false);
        } else {
            panel().show(state);

            showRepair(new RepairOffers(station, state));
        }
        refits.show(state, station);
        showSide();
        showMeal(state.postOf(player).map(CrewPost::relief).orElse(0.0));
        showObjectives(state);
        showBar();
        List<ShipEvent> fresh =
                showLog(state).stream().map(ShipState.LogEntry::event).toList();
        strip.signal(state, station);
        hum();
        if (!look.reducedMotion()) {
            shake.follow(fresh);
        }
    }

    /** Notes what has happened while a game hides the screen, so that it is not announced late. This draws nothing. */
    public void showHidden(ShipView next) {
        Station station = seat().station();
        given = next;
        ship = next.forCrewAt(station);
        lines.hear(ship.state(), false);
        showLog(ship.state());
        strip.signal(ship.state(), station);
    }

    private List<ShipState.LogEntry> showLog(ShipState state) {
        return log.show(state.log(), event -> LogText.routineElsewhere(event, state, seat().station()));
    }

    private void showStory(ShipState state) {
        Station station = seat().station();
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
        if (seat().station() == null) {
            show(given);
        }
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
        if (seat().station() != null) {
            cards.offerRepair();
            large.ifPresent(LargeWatchBody::open);
            showSide();
        }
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
        cards.animate(seconds);
        paceSign.animate(seconds);
        shake.animate(seconds);
    }

    private void goTo(Station next) {
        goTo(CrewSeat.of(next));
    }

    /** Takes a free hand, or for a player who is one, the next. */
    public void goToAHand() {
        goTo(inView.nextHand(ship.state()));
    }

    private void goTo(CrewSeat next) {
        look.play(Sounds.PRESS);
        actions.send(next.takenBy(player));
        inView.ask(next, ship.state());
        showSeat();
        requestFocus();
    }

    private void showSeat() {
        Station station = seat().station();
        (station == null ? Tone.EMBER : Tone.of(station)).on(body);
        bay.getChildren().setAll(panel());
        large.ifPresent(layout -> layout.showSeat(panel(), station == null));
        showHints();
        lines.keepOnlyThoseFor(station);
        log.keepOnlyThoseFor(station);
        show(given);
        large.flatMap(layout -> panel().workedBy(KeyControl.LEFT)).ifPresent(ZoomPane::reveal);
    }

    private void choreChanged() {
        showHints();
        large.ifPresent(LargeWatchBody::shut);
    }

    private void showHints() {
        bar.showHints(
                large.isEmpty()
                        ? panel().hints()
                        : Stream.concat(panel().hints().stream(), Stream.of(Hint.scrolling(look)))
                                .toList());
    }

    private void showSide() {
        if (panel() instanceof HandPanel hand) {
            side.showJobs(ship, hand.jobs());
        } else {
            side.showCards(ship, requireNonNull(seat().station()));
        }
        large.ifPresent(this::showWork);
    }

    private void showWork(LargeWatchBody layout) {
        Station station = seat().station();
        Set<Object> pressing = new HashSet<>();
        // Command has a fork's lanes on its own panel, which the drawer would cover.
        UnansweredCards.decisionsAt(station, ship.state()).stream()
                .filter(decision -> !(decision.fork() && station == Station.COMMAND))
                .forEach(decision -> pressing.add(decision.id()));
        lines.picture().ifPresent(pressing::add);
        long count = panel() instanceof HandPanel hand
                ? hand.view().jobs().size()
                : UnansweredCards.at(requireNonNull(station), ship.state());
        layout.showWork(count, cards.timeLeft(), pressing);
    }

    private void point(Condition goal) {
        large.ifPresent(LargeWatchBody::shut);
        panel().point(goal);
    }

    private void showWorked(KeyControl control) {
        large.ifPresent(layout -> {
            layout.shut();
            panel().workedBy(control).ifPresent(ZoomPane::reveal);
        });
    }

    private StationPanel panel() {
        return instruments.computeIfAbsent(seat(), this::panelFor);
    }

    private StationPanel panelFor(CrewSeat seat) {
        Station station = seat.station();
        if (station == null) {
            return new HandPanel(look, requireNonNull(seat.hand()), actions::send, this::choreChanged);
        }
        return switch (station) {
            case ENGINEERING -> new EngineeringPanel(look, actions::send);
            case SENSORS -> new SensorsPanel(look, actions::send);
            case LIFE_SUPPORT -> new LifeSupportPanel(look, actions::send);
            case COMMAND -> new CommandPanel(look, actions::send);
        };
    }

    private boolean press(KeyControl control) {
        boolean forTheCards = control == KeyControl.NEXT_CARD
                || control == KeyControl.BY_HAND
                || KeyControl.ANSWERS.contains(control);
        // No card is answered unseen, so the first press only opens the drawer.
        if ((forTheCards || control == KeyControl.NEXT)
                && large.filter(LargeWatchBody::open).isPresent()) {
            return true;
        }
        switch (control) {
            case REPAIR -> repair.fire();
            case HAND -> goToAHand();
            case SKIP_AHEAD -> actions.fastForward();
            case OBJECTIVES -> actions.showObjectives();
            case GAME_MASTER -> actions.openMaster();
            case VIEWSCREEN -> actions.toggleViewscreen();
            case PAUSE -> actions.togglePause();
            case BACK -> {
                if (!cards.closeRepair() && large.filter(LargeWatchBody::shut).isEmpty()) {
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
        showSide();
        if (forTheCards) {
            large.ifPresent(LargeWatchBody::showOpenCard);
        }
        return true;
    }
}
