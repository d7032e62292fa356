package dogwatch.stations.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.CampaignSituation;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.stations.kit.RefitArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.WrappingRow;
import dogwatch.viewmodels.campaign.CampaignText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The ship as it lies between legs: its systems and supplies, its refits and its contracts. */
public final class ShipPanel extends WrappingRow {
    private static final double HEIGHT = 196;
    private static final double REFITS_WIDTH = 334;
    private static final double CONTRACTS_WIDTH = 226;
    private static final double GAUGE_WIDTH = 122;
    private static final double GAUGE_HEIGHT = 7;
    private static final int SEGMENTS = 10;
    private static final int ROWS = 3;
    private static final int SLOTS_ACROSS = 3;
    private static final double SLOT_WIDTH = 99;
    private static final double SLOT_HEIGHT = 70;
    private static final double CONTRACT_HEIGHT = 44;
    private static final double REFIT_ICON = 38;

    private final Look look;
    private final Optional<CampaignActions> actions;
    private final GridPane gauges = new GridPane(Boxes.WIDE - 2, Boxes.GAP + 2);
    private final Label losses = CampaignStyle.small("", Tone.MUTED);
    private final Label credits = CampaignStyle.small("", Tone.YELLOW);
    private final GridPane refits = new GridPane(Boxes.TIGHT, Boxes.TIGHT);
    private final VBox contracts = new VBox(Boxes.TIGHT);
    private @Nullable CampaignSituation shown;

    /** With no actions, as on a viewscreen, nothing on it takes the focus. */
    public ShipPanel(Look look, Optional<CampaignActions> actions) {
        super(Boxes.GAP);
        this.look = look;
        this.actions = actions;
        setId("campaign-ship");
        setMinHeight(LargeText.on(look) ? USE_COMPUTED_SIZE : HEIGHT);
        Node footer = Boxes.row(Boxes.GAP, losses, Boxes.spring(), Boxes.unsqueezed(credits));
        getChildren()
                .addAll(
                        Boxes.growing(panel("ship.caption", Boxes.growing(gauges), footer)),
                        Boxes.wide(panel("ship.refits", Boxes.growing(refits)), REFITS_WIDTH),
                        Boxes.wide(panel("ship.contracts", Boxes.growing(contracts)), CONTRACTS_WIDTH));
    }

    private Panel panel(String key, Node... content) {
        return Boxes.styled(new Panel(look.text(key), content), "tight");
    }

    public void show(Campaign campaign) {
        if (campaign.now().equals(shown)) {
            return;
        }
        shown = campaign.now();
        CampaignShip ship = campaign.ship();
        showGauges(ship);
        List<String> lost = CampaignText.losses(ship, look.texts());
        (lost.isEmpty() ? Tone.MUTED : Tone.CAUTION)
                .on(losses)
                .setText(lost.isEmpty() ? look.text("ship.no_losses") : String.join(", ", lost));
        credits.setText(look.text("credits", ship.credits()));
        refits.getChildren().clear();
        for (int slot = 0; slot < Refit.MOST_ABOARD; slot++) {
            Region tile = slot < ship.refits().size() ? refit(ship.refits().get(slot)) : vacant("ship.empty_slot");
            tile.setPrefHeight(SLOT_HEIGHT);
            tile.setMaxHeight(Double.MAX_VALUE);
            GridPane.setVgrow(tile, Priority.ALWAYS);
            refits.add(Boxes.wide(tile, SLOT_WIDTH), slot % SLOTS_ACROSS, slot / SLOTS_ACROSS);
        }
        contracts.getChildren().clear();
        List<Contract> held = campaign.now().contracts();
        for (int slot = 0; slot < Math.max(held.size(), campaign.fit().mostContracts()); slot++) {
            Region tile = slot < held.size() ? contract(held.get(slot)) : vacant("ship.no_contract");
            tile.setMaxHeight(Double.MAX_VALUE);
            tile.setPrefHeight(CONTRACT_HEIGHT);
            contracts.getChildren().add(Boxes.growing(tile));
        }
    }

    private void showGauges(CampaignShip ship) {
        List<Node> cells = new ArrayList<>();
        Stream.of(SystemId.values())
                .sorted(Comparator.comparing(id -> id != SystemId.HULL))
                .forEach(id -> cells.add(health(look.texts().name("system", id), ship.health(id))));
        cells.add(health(look.text("gauge.reserve"), ship.reserve()));
        cells.add(gauge(look.text("gauge.morale"), ship.morale(), Gauge.FULL, Tone.VIOLET));
        cells.add(gauge(look.text("gauge.parts"), ship.parts(), SEGMENTS, Tone.INFO));
        gauges.getChildren().clear();
        for (int index = 0; index < cells.size(); index++) {
            GridPane.setVgrow(cells.get(index), Priority.ALWAYS);
            gauges.add(cells.get(index), index / ROWS, index % ROWS);
        }
    }

    private Node health(String name, double value) {
        return gauge(name, value, Gauge.FULL, Tone.ofHealth(value));
    }

    private Node gauge(String name, double value, double most, Tone tone) {
        Node words = Boxes.row(
                0,
                CampaignStyle.small(name, Tone.TEXT),
                Boxes.spring(),
                Type.SMALL_FIGURE.label(Long.toString(Math.round(value)), tone));
        Meter meter = new Meter(SEGMENTS, GAUGE_WIDTH, GAUGE_HEIGHT).showing(value / most);
        return tone.on(Boxes.wide(new VBox(2, words, meter), GAUGE_WIDTH));
    }

    private Region refit(Refit refit) {
        String name = look.texts().name("refit", refit);
        VBox face = new VBox(2, look.sprite(RefitArt.of(refit, REFIT_ICON)), CampaignStyle.small(name, Tone.TEXT));
        face.setAlignment(Pos.CENTER);
        return tile(
                "aboard-" + Keys.of(refit),
                face,
                look.text("ship.refit_of", look.texts().name("station", refit.station())),
                name,
                look.text("refit." + Keys.of(refit) + ".about"));
    }

    private Region contract(Contract contract) {
        String title = look.texts().get(contract.title());
        VBox face = new VBox(
                CampaignStyle.small(title, Tone.TEXT),
                CampaignStyle.small(look.text("contract.pays", contract.fee()), Tone.YELLOW));
        face.setAlignment(Pos.CENTER);
        return tile(
                "held-" + contract.id(),
                face,
                look.text("ship.contract"),
                title,
                CampaignText.terms(contract, look.texts()));
    }

    private Region tile(String id, Node face, String caption, String title, String detail) {
        Button tile = Buttons.plain(look, id, "", () -> actions.ifPresent(own -> own.explain(caption, title, detail)));
        tile.setGraphic(face);
        tile.setAccessibleText(title);
        tile.setFocusTraversable(actions.isPresent());
        return Boxes.styled(tile, "slot");
    }

    private Region vacant(String key) {
        return Boxes.styled(new StackPane(CampaignStyle.small(look.text(key), Tone.MUTED)), "vacant");
    }
}
