package dogwatch.stations.cards;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.viewmodels.cards.RepairOffers;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The card on which a player picks one of the station's systems, and starts a repair of it. */
final class RepairCard extends Card {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Look look;
    private final Station station;
    private final Map<SystemId, Button> systems = new EnumMap<>(SystemId.class);
    private final Label stock = note(Tone.MUTED);
    private ShipView view;
    private SystemId picked;

    RepairCard(Look look, ShipView first, SystemId system, Consumer<ShipCommand> send, Runnable close) {
        super(look, "repair-card", Icon.DIAMOND, send);
        this.look = look;
        station = system.station();
        view = first;
        picked = system;
        showTitle(look.text("repair.title"), Tone.of(station));
        header.getChildren()
                .add(Boxes.unsqueezed(
                        Buttons.plain(look, "repair-close", look.withKey("repair.close", KeyControl.BACK), close)));
        FlowPane row = new FlowPane(Boxes.TIGHT, Boxes.TIGHT);
        for (SystemId each : offers().systems()) {
            Button button = Boxes.styled(
                    Buttons.plain(look, "repair-system-" + Keys.of(each), "", () -> pick(each)), "system-pick");
            systems.put(each, button);
            row.getChildren().add(button);
        }
        add(row, CardDetail.OPEN);
        add(choices, CardDetail.OPEN);
        add(stock, CardDetail.OPEN);
    }

    void pickNext() {
        pick(offers().after(picked));
    }

    private void pick(SystemId system) {
        picked = system;
        show(view);
    }

    void show(ShipView next) {
        view = next;
        ShipState ship = next.state();
        systems.forEach((system, button) -> {
            SystemState state = ship.system(system);
            button.setText(look.text(
                    state.offline() ? "repair.system.offline" : "repair.system",
                    look.texts().name("system", system),
                    Math.round(state.value())));
            (state.offline() ? Tone.DANGER : Tone.ofHealth(state.value())).on(button);
            button.pseudoClassStateChanged(CHOSEN, system == picked);
        });
        showChoices(offers().choices(picked, next, look.texts()));
        say(stock, look.text("repair.stock", ship.supplies().allParts(), look.keyName(KeyControl.REPAIR)));
    }

    private RepairOffers offers() {
        return new RepairOffers(station, view.state());
    }
}
