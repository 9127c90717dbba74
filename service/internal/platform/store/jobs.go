package store

import (
	"errors"
	"time"

	"gorm.io/gorm/clause"
)

// Job is the schedule of one piece of background work.
type Job struct {
	Name  string `gorm:"primaryKey"`
	DueAt int64
	Run   int64
}

// LeaseJob takes a job that is new or due, and keeps others from it until the given time.
func (tx *Tx) LeaseJob(name string, now, until time.Time) (job Job, taken bool, err error) {
	err = tx.orm.Take(&job, "name = ?", name).Error
	if err != nil && !errors.Is(err, ErrNotFound) {
		return job, false, err
	}
	if job.DueAt > now.Unix() {
		return job, false, nil
	}
	job = Job{Name: name, DueAt: until.Unix(), Run: job.Run + 1}
	return job, true, tx.orm.Clauses(clause.OnConflict{UpdateAll: true}).Create(&job).Error
}

// ReleaseJob sets a leased job's next run, unless another instance has taken it since.
func (tx *Tx) ReleaseJob(job Job, next time.Time) error {
	return tx.orm.Model(&job).Where("run = ?", job.Run).Update("due_at", next.Unix()).Error
}
