package dogwatch.app.lights.sacn;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.UUID;

/**
 * Lays out the packets of ANSI E1.31-2018 for one source.
 *
 * @param cid the UUID by which receivers tell this source from others
 * @param sourceName at most 63 bytes in UTF-8
 */
public record SacnPackets(UUID cid, String sourceName, int priority) {
    private static final short PREAMBLE_SIZE = 0x10;
    private static final byte[] ACN_IDENTIFIER = "ASC-E1.17\0\0\0".getBytes(StandardCharsets.US_ASCII);
    private static final int LAYER_FLAGS = 0x7000;
    private static final int NAME_BYTES = 64;
    private static final int DATA_HEADER_BYTES = 126;
    private static final int DISCOVERY_HEADER_BYTES = 120;

    private static final int VECTOR_ROOT_DATA = 4;
    private static final int VECTOR_ROOT_EXTENDED = 8;
    private static final int VECTOR_DATA_PACKET = 2;
    private static final int VECTOR_EXTENDED_DISCOVERY = 2;
    private static final int VECTOR_UNIVERSE_LIST = 1;
    private static final byte VECTOR_SET_PROPERTY = 2;
    private static final byte ADDRESS_AND_DATA_TYPE = (byte) 0xa1;
    private static final byte STREAM_TERMINATED = 0x40;

    byte[] data(int universe, byte sequence, boolean terminated, byte[] levels) {
        byte[] bytes = new byte[DATA_HEADER_BYTES + levels.length];
        ByteBuffer packet = begin(bytes, VECTOR_ROOT_DATA, VECTOR_DATA_PACKET)
                .put((byte) priority)
                .putShort((short) 0) // no synchronisation
                .put(sequence)
                .put(terminated ? STREAM_TERMINATED : 0)
                .putShort((short) universe);
        beginLayer(packet)
                .put(VECTOR_SET_PROPERTY)
                .put(ADDRESS_AND_DATA_TYPE)
                .putShort((short) 0) // the first address
                .putShort((short) 1) // the step between addresses
                .putShort((short) (1 + levels.length))
                .put((byte) 0) // the start code for levels
                .put(levels);
        return bytes;
    }

    /** Lists the universes, which must be in rising order and fit on one page of 512. */
    byte[] discovery(Collection<Integer> universes) {
        byte[] bytes = new byte[DISCOVERY_HEADER_BYTES + Short.BYTES * universes.size()];
        ByteBuffer packet =
                begin(bytes, VECTOR_ROOT_EXTENDED, VECTOR_EXTENDED_DISCOVERY).putInt(0); // reserved
        beginLayer(packet).putInt(VECTOR_UNIVERSE_LIST).putShort((short) 0); // page 0, which is also the last
        universes.forEach(universe -> packet.putShort(universe.shortValue()));
        return bytes;
    }

    /** Writes the root layer, and the framing layer as far as the source's name. */
    private ByteBuffer begin(byte[] bytes, int rootVector, int framingVector) {
        ByteBuffer packet = ByteBuffer.wrap(bytes)
                .putShort(PREAMBLE_SIZE)
                .putShort((short) 0)
                .put(ACN_IDENTIFIER);
        beginLayer(packet)
                .putInt(rootVector)
                .putLong(cid.getMostSignificantBits())
                .putLong(cid.getLeastSignificantBits());
        return beginLayer(packet)
                .putInt(framingVector)
                .put(Arrays.copyOf(sourceName.getBytes(StandardCharsets.UTF_8), NAME_BYTES));
    }

    /** Each layer starts with its length, which runs to the end of the packet. */
    private static ByteBuffer beginLayer(ByteBuffer packet) {
        return packet.putShort((short) (LAYER_FLAGS | packet.remaining()));
    }
}
