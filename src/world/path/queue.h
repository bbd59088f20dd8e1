/* The search's waiting nodes, as a binary heap: each entry's estimate is no more than those of its
 * two children, at 2i + 1 and 2i + 2, so the least is always first. The owner provides the room. */
#pragma once

typedef struct {
    float estimate;
    int node;
} QueueEntry;

typedef struct {
    QueueEntry *entries;
    int count;
} Queue;

static inline void queue_add(Queue *queue, QueueEntry entry) {
    int hole = queue->count++;
    for (; hole > 0 && entry.estimate < queue->entries[(hole - 1) / 2].estimate;
         hole = (hole - 1) / 2)
        queue->entries[hole] = queue->entries[(hole - 1) / 2];
    queue->entries[hole] = entry;
}

static inline QueueEntry queue_take_least(Queue *queue) {
    QueueEntry *entries = queue->entries, least = entries[0], last = entries[--queue->count];
    int hole = 0;
    for (int child = 1; child < queue->count; hole = child, child = 2 * hole + 1) {
        child += child + 1 < queue->count && entries[child + 1].estimate < entries[child].estimate;
        if (last.estimate <= entries[child].estimate) break;
        entries[hole] = entries[child];
    }
    entries[hole] = last;
    return least;
}
