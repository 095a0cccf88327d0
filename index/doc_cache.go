package index

import "sync"

const maxCachedDocs = 2048

// docCache keeps what was decoded of documents, since the same fixes come up for query after query.
type docCache[T any] struct {
	mutex sync.Mutex
	byDoc map[int]T
}

func (c *docCache[T]) get(doc int, decode func() (T, error)) (T, error) {
	c.mutex.Lock()
	value, known := c.byDoc[doc]
	c.mutex.Unlock()
	if known {
		return value, nil
	}
	value, err := decode()
	if err != nil {
		return value, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.byDoc == nil || len(c.byDoc) >= maxCachedDocs {
		c.byDoc = map[int]T{}
	}
	c.byDoc[doc] = value
	return value, nil
}
