package dogwatch.stations.campaign.port;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.stations.campaign.CampaignActions;
import dogwatch.stations.campaign.CampaignFrame;
import dogwatch.stations.campaign.CampaignScreen;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.ShipPanel;
import dogwatch.stations.campaign.StatusLines;
import dogwatch.stations.campaign.VotingNote;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.CampaignText;
import dogwatch.viewmodels.campaign.DockDeal;
import dogwatch.viewmodels.campaign.PortModel;
import dogwatch.viewmodels.campaign.StatusLine;
import dogwatch.viewmodels.campaign.Voting;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The screen of a port or an outpost, where the crew repair, refit, sign contracts and sell goods. */
public final class PortScreen implements CampaignScreen {
    private enum Counter {
        YARD,
        REFITS,
        CONTRACTS,
        GOODS
    }

    private final Look look;
    private final CampaignActions actions;
    private final List<Counter> counters;
    private final ObjectProperty<Counter> counter = new SimpleObjectProperty<>(Counter.YARD);
    private final StackPane page = Boxes.growing(new StackPane());
    private final SegmentedButton tabs;
    private final ShipPanel ship;
    private final YardMeter meter;
    private final StatusLines verdict = new StatusLines();
    private final VotingNote votingNote;
    private final DealEffects effects;
    private final CampaignFrame frame;
    private PortModel model;
    private @Nullable Point2D lastPress;

    public PortScreen(Look shared, FrameClock clock, Campaign campaign, Voting voting, CampaignActions actions) {
        look = CampaignStyle.look(shared.withLargeArt());
        this.actions = actions;
        model = new PortModel(campaign, voting, List.of(), look.texts());
        counters = model.dock().port() ? List.of(Counter.values()) : List.of(Counter.YARD, Counter.REFITS);
        if (Stream.of(SystemId.values())
                .allMatch(system -> model.repairs(system).get(0).work() == 0)) {
            counter.set(Counter.REFITS);
        }
        tabs = Segments.of(look, "counter-", counters, each -> look.texts().name("counter", each), counter);
        ship = new ShipPanel(look, Optional.of(actions));
        meter = new YardMeter(look);
        votingNote = new VotingNote(look);
        effects = new DealEffects(look, clock);

        verdict.setId("yard-verdict");
        VBox market = Boxes.styled(new VBox(Boxes.GAP, tabs, page), "market");
        if (!LargeText.on(look)) {
            page.setMinHeight(0);
            page.setPrefHeight(0);
            market.setMinHeight(CampaignStyle.MAIN_HEIGHT);
        }

        frame = new CampaignFrame(
                look,
                "port",
                body(market, clock, campaign.stop()),
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.ARROWS),
                        CampaignFrame.turning(look, "port.hint.counter"),
                        Hint.of(look, "port.hint.deal", KeyControl.CONFIRM)),
                List.of(
                        CampaignFrame.journal(actions),
                        CampaignFrame.offWatch(actions),
                        new CampaignFrame.Shortcut("back", "button.chart", KeyControl.BACK, actions::openChart)));
        frame.addEventFilter(KeyEvent.KEY_PRESSED, this::turnPage);
        counter.subscribe(this::redraw);
        redraw();
    }

    private Region body(VBox market, FrameClock clock, Stop stop) {
        Label line = Boxes.styled(
                Type.BODY.paragraph(look.text("port.line." + CampaignText.dockKey(stop, look.texts()))), "port-line");
        Button chart = Buttons.primary(look, "open-chart", look.text("port.to_chart"), actions::openChart);
        chart.setMaxWidth(Double.MAX_VALUE);
        VBox notes = new VBox(Boxes.GAP, verdict, votingNote);
        Panel yard = new Panel(
                look.text("yard.caption"),
                meter,
                Boxes.growing(ReadingPane.of(notes, look.text("yard.caption"))),
                chart);
        Node picture = new PortPicture(look, clock, stop);
        Boxes.growing(Tone.CAUTION.on(Boxes.styled(yard, "tight")));
        if (LargeText.on(look)) {
            return new VBox(Boxes.GAP, market, yard, ship, Boxes.row(Boxes.GAP, picture, Boxes.growing(line)), effects);
        }
        VBox main = new VBox(Boxes.GAP, Boxes.growing(market), ship);
        VBox side = new VBox(Boxes.GAP, new VBox(picture, Boxes.wide(line, CampaignStyle.SIDE_WIDTH)), yard);
        return new HBox(
                Boxes.GAP,
                Boxes.wide(main, CampaignStyle.MAIN_WIDTH),
                Boxes.wide(side, CampaignStyle.SIDE_WIDTH),
                effects);
    }

    @Override
    public Node node() {
        return frame;
    }

    /** Returns the open page's tab, so that a press that was meant for the screen before buys nothing. */
    @Override
    public Node firstFocus() {
        return tabs.getButtons().get(counters.indexOf(counter.get()));
    }

    @Override
    public void show(Campaign campaign, Voting voting) {
        Campaign before = model.campaign();
        if (campaign.step() > before.step()) {
            effects.celebrate(
                    requireNonNullElse(lastPress, effects.middleOf(page)),
                    campaign.ship().credits() - before.ship().credits());
            lastPress = null;
        }
        show(new PortModel(campaign, voting, model.goods(), look.texts()));
    }

    public void showStores(DeckState deck) {
        show(new PortModel(model.campaign(), model.voting(), PortModel.saleable(deck), look.texts()));
    }

    private void show(PortModel next) {
        if (!next.equals(model)) {
            model = next;
            redraw();
        }
    }

    private void redraw() {
        Optional<String> focused = Optional.ofNullable(page.getScene())
                .filter(scene -> page.isFocusWithin())
                .map(scene -> scene.getFocusOwner().getId());
        DealButtons buttons = new DealButtons(look, this::press, this::consider);
        page.getChildren()
                .setAll(
                        switch (counter.get()) {
                            case YARD -> new YardCounter(look, model, buttons);
                            case REFITS -> new RefitCounter(look, model, buttons);
                            case CONTRACTS -> new ContractCounter(look, model, buttons);
                            case GOODS -> new GoodsCounter(look, model, buttons, actions::goOffWatch);
                        });
        frame.show(model.campaign());
        ship.show(model.campaign());
        votingNote.show(model.voting());
        consider(Optional.empty());
        // When the pressed button has gone, the focus must not fall on other goods, which a second press would buy.
        focused.ifPresent(id -> {
            page.applyCss();
            Stream.of(id, id + PortModel.ALL, id.replace(PortModel.ALL, ""))
                    .map(each -> page.lookup("#" + each))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseGet(this::firstFocus)
                    .requestFocus();
        });
    }

    private void consider(Optional<DockDeal> deal) {
        meter.show(model.dock().work(), deal.map(DockDeal::work).orElse(0));
        StatusLine left = new StatusLine(StatusLine.Level.PLAIN, model.timeLeft());
        StatusLine rule = new StatusLine(StatusLine.Level.PLAIN, look.text("yard.rule"));
        StatusLine now = deal.map(model::verdict).orElse(left);
        // On a shared ship the votes need the room.
        verdict.showing(
                model.voting().role() == Voting.Role.ALONE && deal.isEmpty() && model.workLeft() > 0
                        ? List.of(now, rule)
                        : List.of(now));
    }

    private void press(DockDeal deal, Node button) {
        lastPress = effects.middleOf(button);
        if (deal.obstacle().isPresent()) {
            actions.refuse(deal.obstacle().get());
        } else if (deal.id().equals(PortModel.EVERYTHING)) {
            actions.decideInTurn(
                    model.fullRepairs().stream().map(DockDeal::command).toList());
        } else if (deal.command() instanceof CampaignCommand.SellRefit sale) {
            actions.decideAfterWarning(
                    sale,
                    look.text(
                            "refits.sure",
                            Message.name("refit", sale.refit()),
                            -deal.quote().credits()),
                    List.of(
                            new StatusLine(
                                    StatusLine.Level.PLAIN, look.text("refit." + Keys.of(sale.refit()) + ".about")),
                            new StatusLine(StatusLine.Level.WARNING, look.text("refits.for_good"))));
        } else {
            actions.decide(deal.command());
        }
    }

    private void turnPage(KeyEvent event) {
        int by =
                look.bindings().is(event, KeyControl.MORE) ? 1 : look.bindings().is(event, KeyControl.LESS) ? -1 : 0;
        // A key that also confirms belongs to the button that has the focus.
        if (by != 0 && !look.bindings().is(event, KeyControl.CONFIRM)) {
            counter.set(counters.get(Math.floorMod(counters.indexOf(counter.get()) + by, counters.size())));
            firstFocus().requestFocus();
            event.consume();
        }
    }
}
