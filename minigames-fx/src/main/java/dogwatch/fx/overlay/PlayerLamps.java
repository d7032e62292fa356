package dogwatch.fx.overlay;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The names of a shared match's other players. Each lights up when its player makes a move, and says when the AI has their seat. */
final class PlayerLamps extends FlowPane {
    /** A lamp stays lit for long enough that it cannot flash three times a second. */
    private static final double LIT_SECONDS = 0.35;

    private static final double NAME_WIDTH = 220;

    private static final class Lamp {
        private final Label label = Boxes.styled(new Label(), "keycap", "player-lamp");
        private int moves;
        private double litFor;
    }

    private final Look look;
    private final Map<String, Lamp> lamps = new LinkedHashMap<>();

    PlayerLamps(Look look) {
        super(Boxes.TIGHT, Boxes.TIGHT);
        this.look = look;
        setId("players");
        setAlignment(Pos.CENTER_RIGHT);
    }

    void show(MatchStatus status) {
        List<MatchStatus.Member> others =
                Lists.without(status.people(), status.people().get(status.seat())::equals);
        if (lamps.keySet().retainAll(status.names()) || lamps.size() != others.size()) {
            getChildren()
                    .setAll(others.stream().map(member -> lampOf(member).label).toList());
        }
        for (MatchStatus.Member member : others) {
            Lamp lamp = lampOf(member);
            lamp.label.setText(look.text("shared.lamp." + Keys.of(member.presence()), member.name()));
            lamp.label.setMaxWidth(member.presence() == Presence.HERE ? NAME_WIDTH / 2 : NAME_WIDTH);
            lamp.litFor = member.moves() > lamp.moves ? LIT_SECONDS : lamp.litFor;
            lamp.moves = member.moves();
        }
    }

    private Lamp lampOf(MatchStatus.Member member) {
        return lamps.computeIfAbsent(member.name(), name -> new Lamp());
    }

    void animate(double seconds) {
        for (Lamp lamp : lamps.values()) {
            lamp.label.pseudoClassStateChanged(LitKeys.LIT, lamp.litFor > 0);
            lamp.litFor -= seconds;
        }
    }
}
